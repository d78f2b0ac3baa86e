"""Drop discs into seven columns, and win with four in a row. A state is the columns played so far, such as "ddc"."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from playhall.games import Board, Clicks, Game, IllegalMove, Mark, Outcome, Piece, grid

COLUMNS, HEIGHT = "abcdefg", 6
DISCS = Piece("disc", "red"), Piece("disc", "yellow")
Place = tuple[int, int]


def discs(state: str) -> dict[Place, int]:
    """The seat that owns each disc, by its column and its row from the bottom, in the order of play."""
    return {(COLUMNS.index(move), state.count(move, 0, turn)): turn % 2 for turn, move in enumerate(state)}


@lru_cache(maxsize=64)
def winning_line(state: str) -> tuple[Place, ...]:
    """The four or more in a row that the last disc made, if it did."""
    if not state:
        return ()
    owners = discs(state)
    (x, y), seat = next(reversed(owners.items()))
    for across, up in (1, 0), (0, 1), (1, 1), (1, -1):
        line = [(x, y)]
        for way in 1, -1:
            step = way
            while owners.get(place := (x + step * across, y + step * up)) == seat:
                line.append(place)
                step += way
        if len(line) >= 4:
            return tuple(line)
    return ()


def cell_name(x: int, y: int) -> str:
    return f"{COLUMNS[x]}{y + 1}"


class ConnectFourGame(Game[str]):
    name = "Connect Four"

    def start(
        self, *, position: str | None = None, seed: int = 0, seats: int = 2, options: Mapping[str, Any] | None = None
    ) -> str:
        self.checked_options(seats, options)
        if position is not None:
            raise ValueError("This game always starts from an empty board.")
        return ""

    def to_move(self, state: str) -> tuple[int, ...]:
        return () if self.outcome(state) else (len(state) % 2,)

    def legal(self, state: str, seat: int) -> list[str]:
        return [column for column in COLUMNS if state.count(column) < HEIGHT] if seat in self.to_move(state) else []

    def play(self, state: str, seat: int, move: str) -> str:
        if move not in self.legal(state, seat):
            raise IllegalMove("no_room", "Choose a column that has room, from a to g.")
        return state + move

    def outcome(self, state: str) -> Outcome | None:
        if winning_line(state):
            return Outcome(((len(state) - 1) % 2,), "four_in_a_row")
        return Outcome((), "board_full") if len(state) == len(COLUMNS) * HEIGHT else None

    def view(self, state: str, seat: int | None) -> dict[str, Any]:
        pieces = {place: DISCS[owner] for place, owner in discs(state).items()}
        rows = [[pieces.get((x, y)) for x in range(len(COLUMNS))] for y in reversed(range(HEIGHT))]
        marks: dict[str, Mark] = {cell_name(*place): "last" for place in list(pieces)[-1:]}
        marks |= {cell_name(*place): "win" for place in winning_line(state)}
        # A click anywhere in a column drops a disc into it.
        moves = self.legal(state, len(state) % 2)
        clicks = [Clicks(move, [f"{move}{y + 1}"]) for move in moves for y in range(HEIGHT)]
        cells, headings = grid(rows, marks), list(COLUMNS)
        return Board(cells, clicks, "holes", sides=DISCS, columns=headings, gravity=True, hides_nothing=True).view()
