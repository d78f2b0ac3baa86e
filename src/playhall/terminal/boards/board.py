"""What every board answers. A board draws a view and turns clicks and typing into move text; the hall judges it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from playhall.terminal.drawing import Drawing


@dataclass(frozen=True, slots=True)
class Frame:
    """`seat` is the viewer's, and `legal` is empty unless they may move."""

    view: dict[str, Any]
    names: Sequence[str]
    seat: int | None = None
    can_move: bool = False
    legal: Sequence[str] = ()


class Board(ABC):
    width = 44
    """The columns that it needs."""
    hint = "prompt.move"
    needs_reference = False
    allows_typing_ahead = False
    """Whether a move may be entered while the one before is on its way."""
    has_rounds = False
    """Whether a move that misses its turn is as good in the next."""
    obeys_preferences = False
    """Whether moves are confirmed, and forced ones played, for those who ask."""
    lists_moves = True

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.near = frame.seat or 0
        """The seat whose side is the lower."""
        self.draft = ""
        """The text in the move's field, which a click may change."""
        self.reference: dict[str, Any] = {}

    def show(self, frame: Frame) -> None:
        self.frame = frame

    @abstractmethod
    def draw(self, width: int, height: int) -> Drawing: ...

    @abstractmethod
    def choose(self, spot: Hashable) -> str | None:
        """A click. Returns a move once one is complete."""

    def drop(self, spot: Hashable) -> str | None:
        """A drag that began on another spot."""
        return None

    @abstractmethod
    def move_cursor(self, right: int, down: int) -> None:
        """An arrow key."""

    def scroll(self, down: int) -> None:  # noqa: B027
        """The mouse's wheel."""

    def press(self) -> str | None:
        """Enter, with nothing typed."""
        return None

    def cancel(self) -> bool:
        """Escape. Returns whether there was a choice to undo."""
        return False

    def read(self, text: str) -> str:
        """What was typed, as the game writes moves."""
        return text.strip()

    def move_label(self, move: str) -> str:
        """A move as people write it."""
        return move

    def advice(self) -> str:
        return ""

    def situation(self) -> tuple[str, str] | None:
        """A headline and a sentence, if "Your turn" would not do."""
        return None

    def badge(self, seat: int) -> tuple[str, str]:
        """The sign of a seat's side, and its style."""
        return "", ""

    def score(self, seat: int) -> str:
        score = self.frame.view.get("score")
        return str(score[seat]) if isinstance(score, list) and seat < len(score) else ""
