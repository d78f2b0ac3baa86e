"""The process that makes a command of a Python function: it reads turns as JSON lines, and prints moves."""

import io
import os
import random
import sys
import traceback
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO, NoReturn

from msgspec import Struct, ValidationError, convert, json

from playhall.client.kit.tactic_bot import TacticBot
from playhall.client.kit.turn import Choose, Fault, Turn
from playhall.python_file import error_text, load_module
from playhall.tactic_file import TacticFile

_AS_A_COMMAND = 'If it reads turns as JSON lines, give its command, in quotes: "python my_bot.py".'
_LONGEST_FAILURE = 500


class Greeting(Struct):
    """The first line that a runner prints: the games that its bot plays, if it says, or why it cannot play."""

    games: list[str] | None = None
    problem: str | None = None


class Failure(Struct):
    """What a runner prints in place of a move when it can say why its bot loses."""

    reason: str
    text: str


class Runner:
    """Takes over the standard streams, so that neither `print` nor `input` in a bot disturbs the turns and moves."""

    def __init__(self) -> None:
        self._answers = os.fdopen(os.dup(1), "wb")
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._listen, args=(os.fdopen(os.dup(0), "rb"),), daemon=True).start()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        for stream in sys.stdout, sys.stderr:
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)

    def serve(self, choose: Choose, games: list[str] | None = None) -> NoReturn:
        self._say(Greeting(games))
        while True:
            turn = json.decode(self._lines.get(), type=Turn)
            random.seed(turn.seed)
            try:
                self._say(checked_move(choose(turn)))
            except Fault as fault:
                self._say(Failure(fault.reason, str(fault)[:_LONGEST_FAILURE].encode(errors="replace").decode()))
                _leave(1)
            except Exception as error:
                _crash(error)

    def refuse(self, problem: str) -> NoReturn:
        self._say(Greeting(problem=problem))
        _leave(1)

    def _say(self, value: object) -> None:
        self._answers.write(json.encode(value) + b"\n")
        self._answers.flush()

    def _listen(self, turns: BinaryIO) -> None:
        """Ends the process with its input, so that a kit that is killed leaves no bot in an endless loop."""
        for line in turns:
            self._lines.put(line)
        os._exit(0)


def checked_move(move: object) -> str:
    if not isinstance(move, str):
        raise TypeError(f"choose(turn) must return a move as text, not {move!r:.60}.")
    return move.encode(errors="replace").decode()


def main() -> None:
    runner, path = Runner(), Path(sys.argv[1])
    sys.argv = [str(path)]
    random.seed(0)
    try:
        module = load_module(path)
    except EOFError as error:
        runner.refuse(f"{error_text(error, path)}. {_AS_A_COMMAND}")
    except (Exception, SystemExit) as error:
        runner.refuse(error_text(error, path))
    if not callable(choose := getattr(module, "choose", None)):
        if callable(getattr(module, "tactic", None)):
            runner.serve(TacticBot(path, TacticFile(path, module)), ["swarm"])
        runner.refuse(f"it has no function choose(turn). For Swarm, tactic(cell) will also do. {_AS_A_COMMAND}")
    try:
        games = getattr(module, "GAMES", None)
        games = convert([games] if isinstance(games, str) else games, list[str] | None)
    except ValidationError:
        runner.refuse('GAMES must be a list such as ["oware"]')
    runner.serve(choose, games)


def _crash(error: Exception) -> NoReturn:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    _leave(1)


def _leave(status: int) -> NoReturn:
    """Without waiting for any thread that the bot has started."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)
