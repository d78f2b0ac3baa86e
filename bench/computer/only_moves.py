"""Whether level 6 finds the one Oware move that does not lose: `python -m bench.computer.only_moves`."""

from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import islice
from random import Random
from time import process_time
from typing import Any

from playhall.engines.compiled.engine import Engine
from playhall.engines.compiled.tables import has_tables
from playhall.games import Game, load

PLIES = 9
_LAST_POSITIONS = 12


def loses(game: Game[Any], state: Any, seat: int, plies: int) -> bool:
    """Whether the other seat can force a win within so many plies, by trying everything."""
    if state.outcome is not None:
        return bool(state.outcome.winners == (1 - seat,))
    lost = (loses(game, game.play(state, state.turn, move), seat, plies - 1) for move in state.moves)
    return plies > 0 and (all(lost) if state.turn == seat else any(lost))


def only_moves(game: Game[Any], rng: Random) -> Iterator[tuple[Any, str]]:
    """States from the ends of random matches, each with the one move of several that does not lose in nine plies."""
    while True:
        states = [game.start()]
        while (last := states[-1]).outcome is None:
            states.append(game.play(last, last.turn, rng.choice(last.moves)))
        for state in states[-_LAST_POSITIONS:-1]:
            seat = state.turn
            safe = (move for move in state.moves if not loses(game, game.play(state, seat, move), seat, PLIES - 1))
            if len(state.moves) > 1 and len(first_two := list(islice(safe, 2))) == 1:
                yield state, first_two[0]


def _chosen(engine: Engine, state: Any, seconds: float) -> str:
    engine.forget()
    deadline = process_time() + seconds
    return engine.search(state, late=lambda: process_time() > deadline).moves[0]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=["oware", "oware-simple"], default="oware")
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--move-time", type=float, default=0.2, help="in seconds of CPU time")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    game, found = load(arguments.game), 0
    engine = Engine(game)
    for state, move in islice(only_moves(game, Random(arguments.seed)), arguments.positions):
        chosen = _chosen(engine, state, arguments.move_time)
        found += chosen == move
        if chosen != move:
            print(f"In {game.position(state)} it played {chosen}, and not {move}.")
    table = "with" if has_tables(game.id) else "without"
    print(f"Level 6 found {found} of {arguments.positions} only moves, {table} its endgame table.")


if __name__ == "__main__":
    main()
