"""What sets the games apart."""

import re
from dataclasses import dataclass, replace

from playhall.games.draughts.board import Board
from playhall.games.draughts.draws import (
    Draws,
    InternationalEnding,
    LongDiagonal,
    SameMaterial,
    SmallEnding,
    ThreeKings,
)
from playhall.games.draughts.priority import EARLIEST_KING, LAND_TO_GO_ON, MOST_KINGS, MOST_PIECES, WITH_KING, Priority

_NUMBER = re.compile("[0-9]{1,2}")


@dataclass(frozen=True, slots=True)
class Crowning:
    """What becomes of a man that reaches the far row in a capture. One that ends its move there is always crowned."""

    at_once: bool
    goes_on: bool


ENDS_THE_MOVE = Crowning(at_once=True, goes_on=False)
GOES_ON_AS_KING = Crowning(at_once=True, goes_on=True)
GOES_ON_AS_MAN = Crowning(at_once=False, goes_on=True)


@dataclass(frozen=True, slots=True)
class Rules:
    board: Board
    colours: tuple[str, str]
    top: int
    """The seat whose men start on the lowest squares. PDN calls it B."""
    men_capture_backwards: bool
    kings_fly: bool
    priorities: tuple[Priority, ...]
    crowning: Crowning
    draws: Draws
    must_capture: bool = True
    captures_chain: bool = True
    men_capture_kings: bool = True
    capture_mark: str = "x"
    """What people write between the squares of a capture."""

    @property
    def men(self) -> int:
        """How many pieces each side starts with."""
        return self.board.per_row * (self.board.per_row - 1)

    def home(self, seat: int) -> int:
        rows = self.board.per_row - 1
        return self.board.rows(0 if seat == self.top else self.board.size - rows, rows)

    def label(self, move: str) -> str:
        """A move as people write it. Text that is no move of this board is left as it is."""
        mark, written = ("x", self.capture_mark) if "x" in move else ("-", "-")
        labels = [
            self.board.labels.get(int(square)) if _NUMBER.fullmatch(square) else None for square in move.split(mark)
        ]
        return written.join(filter(None, labels)) if all(labels) else move

    def crowning_row(self, seat: int) -> int:
        return self.board.rows(self.board.size - 1 if seat == self.top else 0)


ENGLISH = Rules(
    board=Board(8),
    colours=("red", "white"),
    top=0,
    men_capture_backwards=False,
    kings_fly=False,
    priorities=(),
    crowning=ENDS_THE_MOVE,
    draws=Draws(occurrences=3, quiet_plies=80),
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
    priorities=(MOST_PIECES,),
    crowning=GOES_ON_AS_MAN,
    draws=Draws(occurrences=3, quiet_plies=50, countdowns=(InternationalEnding(),)),
)

_ALGEBRAIC = Board(8, algebraic=True)

BRAZILIAN = replace(
    INTERNATIONAL,
    board=_ALGEBRAIC,
    draws=Draws(
        occurrences=3,
        quiet_plies=30,
        countdowns=(SmallEnding(), LongDiagonal(_ALGEBRAIC.long_diagonal()), ThreeKings(), SameMaterial()),
    ),
)

RUSSIAN = replace(BRAZILIAN, priorities=(LAND_TO_GO_ON,), crowning=GOES_ON_AS_KING, capture_mark=":")

ITALIAN = Rules(
    board=Board(8, mirrored=True),
    colours=("white", "black"),
    top=1,
    men_capture_backwards=False,
    men_capture_kings=False,
    kings_fly=False,
    priorities=(MOST_PIECES, WITH_KING, MOST_KINGS, EARLIEST_KING),
    crowning=ENDS_THE_MOVE,
    draws=Draws(occurrences=4, quiet_plies=80),
)
