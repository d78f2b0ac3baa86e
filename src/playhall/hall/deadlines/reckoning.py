"""What a jump of the calendar does to deadlines. The hall cannot tell an outage from a wrong date."""

from msgspec.structs import replace

from playhall.hall.storage.dates import DAY_MS, HOUR_MS, DeadlineTime
from playhall.hall.storage.deadlines import DeadlineReckoning, Shift

JUMP_MS = 10_000
"""A calendar that parts from the hall's own time by this much at once has jumped."""
NOTE_MS = HOUR_MS // 2
"""How often the date is stored, and so by how much the hall may overestimate the time for which it was off."""
SHIFTS_KEPT = 200


def after_jump(reckoning: DeadlineReckoning, today: int) -> DeadlineReckoning:
    """The calendar has gone from `seen_at` to `today`, forwards or back, and the hall did not run meanwhile.

    A jump of over a day takes no time off a deadline, and gives it none. A shorter one forwards counts, unless it
    makes up for one backwards. A shorter one backwards gives back what those forwards took.
    """
    jump, skipped, set_back = today - reckoning.seen_at, reckoning.skipped, reckoning.set_back
    if abs(jump) > DAY_MS:
        counted = _left_over(reckoning, jump)
    elif jump >= 0:
        counted, set_back = max(0, jump - set_back), max(0, set_back - jump)
    else:
        # The hall may have run on past `seen_at`, so the date may be further back than it seems.
        counted, set_back = max(jump, -skipped), min(DAY_MS, set_back - jump + NOTE_MS)
    added = reckoning.added + jump - counted
    shifts = (*reckoning.shifts, Shift(reckoning.passed, jump - counted)) if jump != counted else reckoning.shifts
    passed, skipped = min(reckoning.passed, today - added), min(DAY_MS, skipped + counted)
    return replace(
        reckoning,
        seen_at=today,
        added=added,
        shifts=shifts[-SHIFTS_KEPT:],
        passed=passed,
        skipped=skipped,
        set_back=set_back,
    )


def date_in_the_past(reckoning: DeadlineReckoning, time: DeadlineTime) -> int:
    return time + reckoning.added - sum(shift.by for shift in reckoning.shifts if time <= shift.after)


def _left_over(reckoning: DeadlineReckoning, jump: int) -> int:
    """If a jump undoes the last to within seconds, those really went by, and the dates go back exactly."""
    rest = jump + reckoning.shifts[-1].by if reckoning.shifts else 0
    return rest if 0 <= rest < JUMP_MS else 0
