"""Writes the shipped puzzles, from matches in which a weak engine plays a strong one, or checks them again.

python scripts/make_puzzles.py [--check] [GAME ...]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from random import Random
from time import process_time
from typing import Any

import msgspec

from playhall.engines.analysis import CompiledAnalyst
from playhall.engines.puzzles.choices import FOUND
from playhall.engines.puzzles.finder import Finder, is_swing
from playhall.engines.strongest import prepare_engines
from playhall.games import Game, load
from playhall.puzzles import GAMES, Puzzle, shipped
from playhall.puzzles.files import file_of

WANTED = {"oware": 210, "checkers": 210, "draughts": 210}
WANTED_ELSEWHERE = 30
LONGEST_MATCH = 130
RANDOM_PLIES = 4
LOST = 0.85


@dataclass(frozen=True, slots=True)
class Band:
    """A kind of puzzle, and the weak player whose mistakes tend to give it."""

    name: str
    share: float
    fits: Callable[[Puzzle], bool]
    depths: tuple[int, ...]
    carelessness: float
    """The chance of leaving a choice of captures, where that is possible."""


def plies(puzzle: Puzzle) -> int:
    return len(puzzle.solution) + len(puzzle.follow_up)


BANDS = (
    Band("deep", 0.2, lambda puzzle: plies(puzzle) >= 7 and len(puzzle.solution) >= 3, (1, 2, 3), 0),
    Band("middling", 0.3, lambda puzzle: plies(puzzle) >= 5, (1, 2), 0),
    Band("short", 0.3, lambda puzzle: 1 < plies(puzzle) < 5, (1,), 0.1),
    Band("one capture", 0.2, lambda puzzle: "capture" in puzzle.themes, (2,), 0.7),
)


def careless_moves(game: Game[Any], state: Any) -> list[str]:
    """The moves after which the opponent can capture, and could play something else."""
    moves = []
    for move in game.legal(state, state.turn) or ():
        after = game.play(state, state.turn, move)
        replies = game.legal(after, after.turn) or []
        views = (game.view(game.play(after, after.turn, reply), None) for reply in replies)
        if len(replies) > 1 and any(view["last"]["captured"] for view in views):
            moves.append(move)
    return moves


def play_for_puzzle(finder: Finder, band: Band, rng: Random, is_wanted: Callable[[Puzzle], bool]) -> Puzzle | None:
    """Plays one match, up to its first puzzle. A mistake that gives none is taken back, so that the match goes on."""
    game, analyst = finder.game, finder.search.analyst
    state, depth, had = game.start(), rng.choice(band.depths), 0.5
    for _ in range(RANDOM_PLIES + rng.randrange(2)):
        state = game.play(state, state.turn, rng.choice(game.legal(state, state.turn) or ()))
    careful_until = rng.randrange(LONGEST_MATCH // 6)
    for turn in range(LONGEST_MATCH // 2):
        if game.outcome(state) or not 1 - LOST < had < LOST:
            break
        is_careful = turn < careful_until
        careless = careless_moves(game, state) if not is_careful and rng.random() < band.carelessness else []
        move = rng.choice(careless or analyst.lines(state, depth=4 if is_careful else depth)[0].moves[:1])
        after = game.play(state, state.turn, move)
        if game.outcome(after):
            break
        if not is_careful and is_swing(had, finder.glance.best(after)[1]):
            puzzle = finder.after_mistake(state, move)
            if puzzle and is_wanted(puzzle) and finder.holds(puzzle, FOUND):
                return puzzle
            after = game.play(state, state.turn, finder.glance.best(state)[0].moves[0])
            if game.outcome(after):
                break
        reply = analyst.lines(after, depth=4)[0]
        state, had = game.play(after, after.turn, reply.moves[0]), analyst.chance(reply.score)
    return None


def make(finder: Finder, wanted: int) -> list[Puzzle]:
    game = finder.game
    room = {band: round(band.share * wanted) for band in BANDS}
    puzzles: list[Puzzle] = []
    seen: set[str | None] = set()

    def band_for(puzzle: Puzzle) -> Band | None:
        is_new = puzzle.position not in seen and puzzle.themes
        return next((band for band in BANDS if is_new and room[band] and band.fits(puzzle)), None)

    for match in count():
        if not (bands := [band for band in BANDS if room[band]]):
            break
        rng = Random(f"{game.id} {match}")
        puzzle = play_for_puzzle(finder, rng.choice(bands), rng, lambda puzzle: band_for(puzzle) is not None)
        if puzzle and (band := band_for(puzzle)):
            room[band] -= 1
            puzzles.append(puzzle)
            seen |= {puzzle.position, game.swapped_position(game.start(position=puzzle.position))}
        if match % 100 == 99:
            print(f"{game.id}: {match + 1} matches, {process_time():.0f} s, wanted", {b.name: room[b] for b in bands})
    return sorted(puzzles, key=lambda puzzle: (puzzle.rating, puzzle.position))


def main() -> int:
    parser = argparse.ArgumentParser(description="Write the shipped puzzles, or check them again.")
    parser.add_argument("games", nargs="*", metavar="GAME", default=GAMES, help="by default, every game")
    parser.add_argument("--check", action="store_true", help="try each at ten times the search that found it")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(GAMES):
        parser.error(f"There are no puzzles for {', '.join(sorted(unknown))}.")
    prepare_engines(print)
    failures = 0
    for id in arguments.games:
        finder = Finder(CompiledAnalyst(load(id)))
        if arguments.check:
            failed = [puzzle.position for puzzle in shipped(id) if not finder.holds(puzzle)]
            print(f"{id}: {len(shipped(id)) - len(failed)} of {len(shipped(id))} keep their solution", *failed)
            failures += len(failed)
        else:
            puzzles = make(finder, WANTED.get(id, WANTED_ELSEWHERE))
            file_of(id).write_bytes(msgspec.json.Encoder().encode_lines(puzzles))
            print(f"{id}: {len(puzzles)} puzzles", dict(Counter(theme for each in puzzles for theme in each.themes)))
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
