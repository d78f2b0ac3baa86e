"""`playhall bot new`."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated

from typer import Argument, TyperException


def new(
    game: Annotated[str, Argument(metavar="GAME", help="Such as oware, checkers, draughts, words or swarm.")],
    file: Annotated[str | None, Argument(metavar="[FILE]", help="A .py file to write. [default: GAME_bot.py]")] = None,
) -> None:
    """Write a working bot for you to improve."""
    from playhall.cli.bots.players import rules_of
    from playhall.engines import can_play
    from playhall.games.registry import BUILT_IN
    from playhall.shell import shell_word

    rules = rules_of(game)
    if game not in BUILT_IN:
        template = "any"
    elif rules.has_secrets:
        template = game.partition("-")[0]
    else:
        template = "board"
    text = template_text(template).replace("GAME_ID", game)
    path = write_new(file or f"{game.replace('-', '_')}_bot.py", text, f"playhall bot new {game} FILE")
    word = shell_word(str(path))
    print(f"Wrote {path}.")
    print(f"Test it:  playhall bot match {game} {word} {'level:1' if can_play(rules) else word} --games 10")
    print(f"Play it:  playhall bot run {word}")


def template_text(name: str) -> str:
    return (files(__package__) / "templates" / f"{name}.txt").read_text("utf-8")


def write_new(file: str, text: str, usage: str) -> Path:
    """Write a Python file that does not exist yet."""
    path = Path(file)
    if path.suffix.lower() != ".py":
        if any(map(str.isalpha, path.suffix)):
            raise TyperException(
                f"This writes Python, so the name must end in .py, not {path.suffix}. "
                "For a bot in another language, see “Any language” in docs/programmer/bots.md."
            )
        path = Path(f"{path}.py")
    try:
        with path.open("x", encoding="utf-8") as output:
            output.write(text)
    except FileExistsError:
        raise TyperException(f"{path} exists already. Give another name: {usage}") from None
    except OSError as error:
        raise TyperException(f"Cannot write {path}: {error.strerror}.") from None
    return path
