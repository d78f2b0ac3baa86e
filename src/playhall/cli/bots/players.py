"""What is named on the command line: a game, and players that are each a file, a command, an engine or `level:N`."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from typer import TyperException

from playhall.cli.options import reported
from playhall.cli.text import encodable, printable
from playhall.client.kit.engine_program import EngineProgram
from playhall.client.kit.hub_program import HubProgram
from playhall.client.kit.program import Command, Program
from playhall.client.kit.uci_program import UciProgram
from playhall.engines import LEVELS, compiled
from playhall.engines.strongest import STRONGEST, prepare_engines
from playhall.games import Game, UnknownGame, load

_SCRIPTS = (".js", ".mjs", ".cjs")
_ENGINES: dict[str, type[EngineProgram]] = {"hub": HubProgram, "uci": UciProgram}


@dataclass(frozen=True, slots=True)
class Player:
    label: str
    """As it was typed."""
    name: str
    """For a bot's account."""
    command: Command
    is_level: bool = False
    engine: type[EngineProgram] | None = None
    games: frozenset[str] | None = None
    """All that it plays, where that is known before it starts."""

    def program(self, game: str | None, echo: Callable[[str], object] | None = None) -> Program:
        return self.engine(self.command, echo, game) if self.engine else Program(self.command, echo)

    def check_plays(self, games: Sequence[str]) -> None:
        """Refuses what a level or an engine's protocol rules out."""
        if self.games and (others := set(games) - self.games):
            raise TyperException(printable(f"{self.label} cannot play {min(others)}, only Oware and draughts."))
        if self.engine and len(set(games)) > 1:
            raise TyperException("An engine plays one game. Run it once for each --game.")
        if self.engine and games and games[0] not in self.engine.variants:
            known = ", ".join(self.engine.variants)
            raise TyperException(printable(f"A {self.engine.protocol} engine cannot play {games[0]}, only {known}."))


def rules_of(game: str) -> Game[Any]:
    with reported(UnknownGame):
        return load(game)


def player_from(text: str) -> Player:
    label = encodable(text).strip()
    if level := re.fullmatch(r"level[: ]\s*(.*)", label, re.IGNORECASE):
        if level[1] not in map(str, (*LEVELS, STRONGEST)):
            raise TyperException(f"There is no {label}. The levels are level:{min(LEVELS)} to level:{STRONGEST}.")
        return _level(label, int(level[1]))
    prefix, colon, command = text.strip().partition(":")
    if colon and prefix.lower() in _ENGINES:
        return _engine(label, _ENGINES[prefix.lower()], command)
    words = _words(text)
    first = Path(words[0])
    if len(words) == 1 and first.suffix.lower() in (".py", *_SCRIPTS):
        if not _is_file(words[0]):
            raise TyperException(f"There is no file {label}.")
        if first.suffix.lower() == ".py":
            return Player(label, _stem(first), Command.runner("playhall.client.kit.runner", str(first)))
        words = ["node", str(first.absolute())]
    return Player(label, _name(words), Command((_program(words[0]), *words[1:])))


def _level(label: str, level: int) -> Player:
    command, games = Command.runner("playhall.cli.bots.level", str(level)), None
    if level == STRONGEST:
        with reported(ValueError):
            prepare_engines(lambda note: print(note, file=sys.stderr, flush=True))
        games = compiled.GAMES
    return Player(label, f"Level {level}", command, is_level=True, games=games)


def _engine(label: str, engine: type[EngineProgram], command: str) -> Player:
    """One with an .ini file beside it runs in that folder, where engines such as Scan look for their data."""
    if not command.strip():
        raise TyperException(f'{label} needs the command that starts the engine, as in "hub:./scan hub".')
    words = [_at_home(word) for word in _words(command)]
    program, folder = Path(_program(words[0])).absolute(), None
    if any(program.parent.glob("*.ini")):
        folder = str(program.parent)
        words = [str(Path(word).absolute()) if _is_file(word) else word for word in words]
    return Player(label, _name(words), Command((str(program), *words[1:]), greets=True, folder=folder), engine=engine)


def _words(text: str) -> list[str]:
    whole = _at_home(text.strip())
    return [whole] if _is_file(whole) else _split(text)


def _at_home(path: str) -> str:
    return os.path.expanduser(path)  # noqa: PTH111 - Path.expanduser raises for a user who does not exist


def _name(words: list[str]) -> str:
    return _stem(Path(next((word for word in reversed(words) if _is_file(word)), words[0])))


def _is_file(path: str) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises for a name that is too long


def _stem(path: Path) -> str:
    return encodable(path.stem)


def _split(text: str) -> list[str]:
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""
    try:
        words = list(lexer)
    except ValueError:
        raise TyperException(f"The command {text!r} has a quotation mark that is never closed.") from None
    if not words:
        raise TyperException("A player is a file, a command or level:N, and cannot be empty.")
    return words


def _program(word: str) -> str:
    if found := shutil.which(word) or (_is_file(word) and shutil.which(str(Path(word).absolute()))):
        return found
    if _is_file(word):
        raise TyperException(f'{word} is not a program. Give the command that runs it, in quotes: "ruby my_bot.rb".')
    raise TyperException(f"There is no file or program {word!r}. A player is a file, a command or level:N.")
