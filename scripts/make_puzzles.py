"""Writes the shipped puzzles, from matches in which a weak engine plays a strong one, or checks them again.

python scripts/make_puzzles.py [--check] [GAME ...]
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass
from itertools import count
from math import ceil
from random import Random
from typing import Any

import msgspec

from playhall.engines.analysis import CompiledAnalyst
from playhall.engines.compiled.tables import build_tables
from playhall.engines.puzzles.choices import FOUND
from playhall.engines.puzzles.finder import LONGEST, Finder, is_swing
from playhall.engines.puzzles.story import Story
from playhall.engines.strongest import prepare_engines
from playhall.games import Game, load
from playhall.puzzles import GAMES, Puzzle, shipped
from playhall.puzzles.files import file_of

WANTED = {"oware": 210, "checkers": 210, "draughts": 210}
WANTED_ELSEWHERE = 30
LONGEST_MATCH = 110
RANDOM_PLIES = 4
TRIES = 6
LOST = 0.9


@dataclass(frozen=True, slots=True)
class Band:
    """A share of the puzzles, by the plies after which they pay off, and by the least that the solver must find."""

    name: str
    share: float
    plies: range
    solution: int = 1

    def fits(self, puzzle: Puzzle) -> bool:
        is_plain = "capture" in puzzle.themes if 1 in self.plies else puzzle.themes
        plies = len(puzzle.solution) + len(puzzle.follow_up)
        return bool(is_plain) and plies in self.plies and len(puzzle.solution) >= self.solution


ANY_LONGER = Band("any longer", 0.53, range(3, LONGEST + 1))
BANDS = (
    Band("deep", 0.12, range(7, LONGEST + 1), solution=3),
    Band("middling", 0.2, range(5, LONGEST + 1)),
    ANY_LONGER,
    Band("one capture", 0.15, range(1, 2)),
)


class Collection:
    """One game's puzzles so far."""

    def __init__(self, game: Game[Any], wanted: int) -> None:
        self.puzzles: list[Puzzle] = []
        self.room = Counter({band: round(band.share * wanted) for band in BANDS})
        self._game = game
        self._seen: set[str | None] = set()

    def may_want(self, plies: int | None) -> bool:
        return any(plies in band.plies for band in +self.room)

    def band_for(self, puzzle: Puzzle) -> Band | None:
        return next((band for band in +self.room if band.fits(puzzle) and puzzle.position not in self._seen), None)

    def add(self, puzzle: Puzzle, band: Band) -> None:
        self.room[band] -= 1
        self.puzzles.append(puzzle)
        self._seen |= {puzzle.position, self._game.swapped_position(self._game.start(position=puzzle.position))}


def careless_moves(game: Game[Any], state: Any, rng: Random, captures_first: bool) -> list[tuple[str, Any]]:
    """A few moves by chance that leave the opponent a choice, each with the state after it."""
    moves = [(move, game.play(state, state.turn, move)) for move in game.legal(state, state.turn) or ()]
    moves = [(move, after) for move, after in moves if len(game.legal(after, after.turn) or ()) > 1]
    rng.shuffle(moves)
    if captures_first:
        moves.sort(key=lambda each: not any("x" in reply for reply in game.legal(each[1], each[1].turn) or ()))
    return moves[:TRIES]


def play_for_puzzle(finder: Finder, collection: Collection, rng: Random) -> None:
    """Plays one match, up to its first puzzle.

    After some careful play, one player is careless. It takes back a mistake that gives no puzzle, and so stays level.
    """
    game, analyst = finder.game, finder.search.analyst
    state, careful_plies = game.start(), RANDOM_PLIES + rng.randrange(LONGEST_MATCH // 2)
    for ply in range(careful_plies):
        if not (legal := game.legal(state, state.turn)):
            return
        move = rng.choice(legal) if ply < RANDOM_PLIES else analyst.lines(state, depth=4)[0].moves[0]
        state = game.play(state, state.turn, move)
    for _ in range(careful_plies, LONGEST_MATCH, 2):
        if game.outcome(state):
            return
        played, own = finder.glance.best(state)
        if not 1 - LOST < own < LOST:
            return
        moves, nearest = played.moves[:2], abs(own - 0.5)
        for move, after in careless_moves(game, state, rng, captures_first=collection.may_want(1)):
            line, chance = finder.glance.best(after)
            if abs(chance - 0.5) < nearest:
                moves, nearest = (move, line.moves[0]), abs(chance - 0.5)
            if is_swing(1 - own, chance) and collection.may_want(Story(game, after, line.moves).payoff()):
                puzzle = finder.after_mistake(state, move)
                if puzzle and (band := collection.band_for(puzzle)) and finder.holds(puzzle, FOUND):
                    collection.add(puzzle, band)
                    return
        for move in moves:
            state = game.play(state, state.turn, move)


def make(finder: Finder, wanted: int, patience: float) -> list[Puzzle]:
    """After `patience` matches for each puzzle, rare kinds give up their room."""
    id, collection = finder.game.id, Collection(finder.game, wanted)
    for match in count(1):
        play_for_puzzle(finder, collection, Random(f"{id} {match}"))
        if not +collection.room:
            break
        if match == ceil(patience * wanted):
            collection.room = Counter({ANY_LONGER: collection.room.total()})
        if match % 50 == 0:
            print(f"{id}: {match} matches; wanted:", {band.name: left for band, left in collection.room.items()})
    return sorted(collection.puzzles, key=lambda puzzle: (puzzle.rating, puzzle.position))


def main() -> int:
    parser = argparse.ArgumentParser(description="Write the shipped puzzles, or check them again.")
    parser.add_argument("games", nargs="*", metavar="GAME", default=GAMES, help="by default, every game")
    parser.add_argument("--check", action="store_true", help="try each at ten times the search that found it")
    parser.add_argument("--patience", type=float, default=1.2, help="matches for each puzzle, to find the rare kinds")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(GAMES):
        parser.error(f"There are no puzzles for {', '.join(sorted(unknown))}.")
    prepare_engines(print)
    failures = 0
    for id in arguments.games:
        build_tables(id)
        finder = Finder(CompiledAnalyst(load(id)))
        if arguments.check:
            failed = [puzzle.position for puzzle in shipped(id) if not finder.holds(puzzle)]
            print(f"{id}: {len(shipped(id)) - len(failed)} of {len(shipped(id))} keep their solution", *failed)
            failures += len(failed)
        else:
            puzzles = make(finder, WANTED.get(id, WANTED_ELSEWHERE), arguments.patience)
            file_of(id).write_bytes(msgspec.json.Encoder().encode_lines(puzzles))
            print(f"{id}: {len(puzzles)} puzzles", dict(Counter(theme for each in puzzles for theme in each.themes)))
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
