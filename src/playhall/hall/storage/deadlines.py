"""The clock of dated deadlines, and people's holidays, as they are stored.

This is a stored format. Names never change, and a new field has a default.
"""

from msgspec import Struct

from playhall.hall.storage.dates import DeadlineTime


class Shift(Struct, frozen=True, array_like=True):
    """The dates of all deadlines later than `after` were moved by so many milliseconds."""

    after: DeadlineTime
    by: int


class DeadlineReckoning(Struct, frozen=True):
    """How the deadlines' time stands to the calendar."""

    seen_at: int
    """The last date on which the hall is known to have run."""
    added: int = 0
    """All that outages and wrong dates have added to the deadlines' dates."""
    shifts: tuple[Shift, ...] = ()
    """The latest parts of `added`, so that a deadline which had passed before them keeps its date."""
    passed: DeadlineTime = 0
    """The hall has seen every deadline up to this one pass."""
    skipped: int = 0
    """Short jumps forwards that were counted as outages. They are given back if the date is set back."""
    set_back: int = 0
    """Short jumps backwards, which are not counted again when the date is put right."""


class Holiday(Struct, frozen=True):
    begins: DeadlineTime
    ends: DeadlineTime
    earliest_due: DeadlineTime
    """When it began, no deadline could pass before this."""
    began_on: int
    """By the calendar."""


class TakenHolidays(Struct, frozen=True):
    """One person's recent holidays, in order."""

    user_id: int
    holidays: tuple[Holiday, ...]
