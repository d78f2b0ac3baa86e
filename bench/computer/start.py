"""How soon `playhall analyse` answers with a warm cache, and how many marks stand at ten times a review's search."""

import subprocess
import sys
from argparse import ArgumentParser
from collections import Counter
from random import Random
from statistics import median
from time import monotonic, process_time
from typing import Any

from playhall.engines import choose_move, compiled
from playhall.engines.analysis import Analyst, analyst_for
from playhall.engines.review import CONFIRMATION, mark_for, review
from playhall.games import Game, load

MOST_SECONDS = 3
_REVIEWED_PLIES = 80


def seconds_to_answer(game: Game[Any]) -> float:
    began = monotonic()
    command = [sys.executable, "-m", "playhall", "analyse", game.id, "start", "--json"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return monotonic() - began


def weak_match(game: Game[Any], rng: Random) -> list[tuple[int, str]]:
    """Level 3 against itself, which errs as people do."""
    state, moves = game.start(), list[tuple[int, str]]()
    while game.outcome(state) is None and len(moves) < _REVIEWED_PLIES:
        moves.append((state.turn, choose_move(game, state, state.turn, 3, budget_ms=60_000, rng=rng)))
        state = game.play(state, *moves[-1])
    return moves


def deeper_mark(analyst: Analyst, state: Any, move: str) -> str | None:
    """By a fresh search of the move and of all the others, each ten times that which confirmed the mark."""
    analyst.forget()
    others, nodes = set(analyst.game.legal(state, state.turn) or ()) - {move}, 10 * CONFIRMATION * analyst.quick_nodes
    [best], [played] = (analyst.lines(state, nodes=nodes, among=each) for each in (others, [move]))
    return mark_for(analyst.chance(best.score), analyst.chance(played.score))


def check_marks(game: Game[Any], matches: int, level: int | None, rng: Random) -> str:
    analyst, marked, standing = analyst_for(game, level), Counter[str](), Counter[str]()
    plies, seconds = 0, 0.0
    for _ in range(matches):
        state, moves, began = game.start(), weak_match(game, rng), process_time()
        judgements = list(review(game, state, moves, level=analyst.level))
        plies, seconds = plies + len(moves), seconds + process_time() - began
        for each in judgements:
            if each.mark:
                marked[each.mark] += 1
                standing[each.mark] += deeper_mark(analyst, state, each.move) is not None
            state = game.play(state, each.seat, each.move)
    kinds = ", ".join(f"{mark} {standing[mark]} of {count}" for mark, count in sorted(marked.items()))
    return (
        f"{standing.total()} of level {analyst.level}'s {marked.total()} marks in {plies} moves stand ({kinds}). "
        f"A move took {1000 * seconds / plies:.0f} ms of CPU time to judge."
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=["oware", "checkers", "draughts"])
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--level", type=int, choices=[5, 6], help="whose reviews to check (default: the strongest's)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if compiled.is_installed():
        compiled.prepare()
    slowest = 0.0
    for game in map(load, arguments.game):
        if times := [seconds_to_answer(game) for _ in range(arguments.starts)]:
            slowest = max(slowest, *times)
            print(
                f"{game.id}: an answer took {median(times):.2f} s (median), and {max(times):.2f} s at most", flush=True
            )
        if arguments.matches:
            print(
                f"{game.id}:", check_marks(game, arguments.matches, arguments.level, Random(arguments.seed)), flush=True
            )
    if slowest > MOST_SECONDS:
        sys.exit(f"An answer took more than {MOST_SECONDS} s.")


if __name__ == "__main__":
    main()
