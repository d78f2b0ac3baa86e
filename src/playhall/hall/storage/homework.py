"""Homework as it is stored. An item is the id of a puzzle or of a chapter. Dates are in milliseconds since 1970."""

from msgspec import Struct


class HomeworkRow(Struct, frozen=True):
    """It has either the `game` of its puzzles or a `study`."""

    id: str
    class_id: str
    set_at: int
    due_at: int
    game: str | None
    study: str | None


class HomeworkItem(Struct, frozen=True):
    homework_id: str
    item: str
    class_id: str
    place: int


class ChangeDueDate(Struct, frozen=True):
    id: str
    due_at: int


class DropHomework(Struct, frozen=True):
    id: str


class ItemDone(Struct, frozen=True):
    """Counts for each homework of the class that has this item, if any. `result` is `right`, `wrong` or `opened`.

    Only the first counts, except that `right` after `wrong` is stored as `corrected`.
    """

    class_id: str
    user_id: int
    item: str
    result: str
    at: int


class StoredHomework(Struct, frozen=True):
    row: HomeworkRow
    name: str | None
    """The study's, if the class can read it."""
    items: list[str]
    """Those that the class can still open, in order."""
    done: dict[int, dict[str, tuple[str, int]]]
    """The result and its date, by pupil and item."""

    def left(self, pupil: int) -> list[str]:
        done = self.done.get(pupil, {})
        return [item for item in self.items if item not in done]

    def finished_at(self, pupil: int) -> int | None:
        if self.left(pupil):
            return None
        return max((self.done[pupil][item][1] for item in self.items), default=None)

    def is_late(self, pupil: int, today: int) -> bool:
        return bool(self.items) and (self.finished_at(pupil) or today) > self.row.due_at

    def is_owed(self, joined_at: int) -> bool:
        """Nobody owes what was due before they joined the class."""
        return joined_at < self.row.due_at


HomeworkWrite = HomeworkRow | HomeworkItem | ChangeDueDate | DropHomework | ItemDone
