"""An engine's standard input and output."""

import os
import sys
from threading import Lock

from typer import TyperException

from playhall.cli.bots.players import rules_of
from playhall.cli.engine.session import Session
from playhall.cli.text import printable

LONGEST_LINE = 64 * 1024
_writing = Lock()


def serve(kind: type[Session], game: str) -> None:
    """Until `quit`, or the end of the input."""
    rules = rules_of(game)
    if rules.id not in kind.variants:
        raise TyperException(f"This protocol cannot play {rules.id}, only {', '.join(kind.variants)}.")
    session, read = kind(rules, _say), sys.stdin.buffer.readline
    try:
        while line := read(LONGEST_LINE + 1):
            if len(line) > LONGEST_LINE:
                while line and not line.endswith(b"\n"):
                    line = read(LONGEST_LINE)
                session.lose_position(f"A line may have at most {LONGEST_LINE:,} bytes.")
            elif not session.hear(line.decode("utf-8-sig", "replace")):
                return
        session.finish()
    finally:
        session.stop()


def _say(line: str) -> None:
    with _writing:
        try:
            print(printable(line), flush=True)
        except OSError:
            os._exit(0)  # Nobody is listening, and this may be the search's thread.
