"""Plays random matches beside pydraughts, and prints each position in which their legal moves first differ."""

from argparse import ArgumentParser
from random import Random
from typing import Any, cast

from draughts import Board

from playhall.games import load
from playhall.games.draughts import DraughtsGame

Route = tuple[tuple[int, ...], tuple[int, ...]]
"""The squares that a piece stands on, and those of its victims in ascending order."""


def our_route(game: DraughtsGame, move: Any) -> Route:
    """One of pydraughts's moves in our numbers. It numbers an algebraic board from a1, where we start at b8."""
    board = game.rules.board

    def ours(square: int) -> int:
        row, place = divmod(square - 1, board.per_row)
        return (board.size - 1 - row) * board.per_row + place + 1 if board.algebraic else square

    return tuple(map(ours, move.steps_move)), tuple(sorted(map(ours, move.captures)))


def compare_match(game: DraughtsGame, rng: Random) -> tuple[int, str | None]:
    """How many positions of one random match were compared, and the difference that stopped it, if one did."""
    state, board, positions = game.start(), Board(game.id), 0
    while True:
        positions += 1
        theirs = {our_route(game, move): move for move in board.legal_moves()}
        ours = {(move.path, tuple(sorted(move.captured))): move for move in state.routes or state.moves}
        if ours.keys() != theirs.keys():
            only_ours, only_theirs = sorted(ours.keys() - theirs.keys()), sorted(theirs.keys() - ours.keys())
            return positions, f"{game.position(state)}: only Playhall has {only_ours}, only pydraughts {only_theirs}"
        if not ours:
            return positions, None
        route = rng.choice(sorted(ours))
        state = game.play(state, state.turn, ours[route].text)
        if state.outcome and not state.outcome.winners:
            return positions, None
        board.push(theirs[route])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=["russian", "brazilian", "italian"])
    parser.add_argument("--games", type=int, default=1000)
    arguments = parser.parse_args()
    differences = 0
    for id in arguments.game:
        game, total = cast(DraughtsGame, load(id)), 0
        for seed in range(arguments.games):
            positions, difference = compare_match(game, Random(seed))
            total += positions
            if difference:
                differences += 1
                print(f"{id}, seed {seed}, {difference}", flush=True)
        print(f"{id}: {total} positions of {arguments.games} matches compared", flush=True)
    raise SystemExit(f"{differences} matches differ." if differences else 0)


if __name__ == "__main__":
    main()
