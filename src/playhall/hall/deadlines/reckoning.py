"""What a jump of the calendar does to deadlines. The hall cannot tell an outage from a wrong date."""

from msgspec.structs import replace

from playhall.hall.storage.dates import DAY_MS, DeadlineTime
from playhall.hall.storage.deadlines import DeadlineReckoning, Shift

SHIFTS_KEPT = 200


def after_jump(reckoning: DeadlineReckoning, today: int) -> DeadlineReckoning:
    """The calendar has gone from `seen_at` to `today`, forwards or back, and the hall did not run meanwhile.

    A jump of over a day takes no time off a deadline, and gives it none. A shorter one forwards counts, unless it
    makes up for one backwards. A shorter one backwards gives back what those forwards took.
    """
    jump, skipped, set_back = today - reckoning.seen_at, reckoning.skipped, reckoning.set_back
    if abs(jump) > DAY_MS:
        counted = 0
    elif jump >= 0:
        counted, set_back = max(0, jump - set_back), max(0, set_back - jump)
    else:
        counted, set_back = max(jump, -skipped), min(DAY_MS, set_back - jump)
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
