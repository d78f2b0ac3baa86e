"""Stored dates are in milliseconds since 1970."""

from datetime import UTC, datetime, timedelta

HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS

DeadlineTime = int
"""A moment on the `DeadlineClock`: a date, less all that outages and wrong dates have added to deadlines."""


def date(at: int) -> datetime:
    """To the second. On Windows, `fromtimestamp` would refuse an old record's date."""
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=at // 1000)


def stored_date(moment: datetime) -> int:
    """To the second."""
    return (moment - date(0)) // timedelta(seconds=1) * 1000
