"""What sets the three games apart."""

from dataclasses import dataclass, replace

from playhall.games.draughts.board import Board


@dataclass(frozen=True, slots=True)
class Rules:
    board: Board
    colours: tuple[str, str]
    top: int
    """The seat whose men start on the lowest squares. PDN calls it B."""
    men_capture_backwards: bool
    kings_fly: bool
    must_capture: bool
    must_capture_most: bool
    captures_chain: bool
    quiet_plies: int
    """So many plies with no capture and no man moved are a draw."""
    limits_endgames: bool

    @property
    def men(self) -> int:
        """How many pieces each side starts with."""
        return self.board.per_row * (self.board.per_row - 1)

    def home(self, seat: int) -> int:
        rows = self.board.per_row - 1
        return self.board.rows(0 if seat == self.top else self.board.size - rows, rows)

    def crowning_row(self, seat: int) -> int:
        return self.board.rows(self.board.size - 1 if seat == self.top else 0)


ENGLISH = Rules(
    board=Board(8),
    colours=("red", "white"),
    top=0,
    men_capture_backwards=False,
    kings_fly=False,
    must_capture=True,
    must_capture_most=False,
    captures_chain=True,
    quiet_plies=80,
    limits_endgames=False,
)

CASUAL = replace(
    ENGLISH, colours=("red", "black"), men_capture_backwards=True, must_capture=False, captures_chain=False
)

INTERNATIONAL = Rules(
    board=Board(10),
    colours=("white", "black"),
    top=1,
    men_capture_backwards=True,
    kings_fly=True,
    must_capture=True,
    must_capture_most=True,
    captures_chain=True,
    quiet_plies=50,
    limits_endgames=True,
)
