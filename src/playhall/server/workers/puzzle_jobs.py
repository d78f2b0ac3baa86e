"""Finding puzzles, as a worker process does it. Each job gives a puzzle, or the reason why it has none."""

from typing import Any

from msgspec import Struct

from playhall.engines.analysis import analyst_for
from playhall.engines.puzzles.choices import Interrupted
from playhall.engines.puzzles.finder import Finder, NoPuzzle
from playhall.games import Game
from playhall.puzzles import Puzzle
from playhall.server.workers.process import TimeLimit

INTERRUPTED = "interrupted"


class MakePuzzle(Struct, frozen=True):
    game: str
    level: int
    position: str


class SearchMatch(Struct, frozen=True):
    """Find a match's first puzzle whose id is not `known`."""

    game: str
    level: int
    position: str | None
    moves: list[str]
    known: frozenset[str]


def find_puzzle(game: Game[Any], job: MakePuzzle | SearchMatch, limit: TimeLimit) -> Puzzle | str:
    finder, state = Finder(analyst_for(game, job.level), limit.is_up), game.start(position=job.position)
    try:
        if isinstance(job, MakePuzzle):
            return finder.from_position(state)
        return finder.in_match(state, job.moves, job.known) or "none"
    except NoPuzzle as none:
        return none.reason
    except Interrupted:
        return INTERRUPTED
