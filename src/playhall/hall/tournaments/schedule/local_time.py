"""Dates that keep their weekday and hour in a time zone, whatever daylight saving does."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playhall.hall.storage.dates import date, stored_date
from playhall.protocol import Refused

_WEEK = timedelta(weeks=1)


def checked_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        raise Refused.because("bad_request", "unknown_time_zone") from None


def later_on_the_wall_clock(at: int, by_ms: int, zone: str) -> int:
    return stored_date(_local(at, zone) + timedelta(milliseconds=by_ms))


def next_weekly(first: int, earliest: int, zone: str) -> int:
    """The first date from `earliest` on that has the weekday and the time of `first`."""
    start = _local(first, zone)
    return _weekly_from(start + (_local(earliest, zone) - start) // _WEEK * _WEEK, earliest)


def next_day_and_hour(day: int, hour: int, earliest: int, zone: str) -> int:
    """`day` is from 1 for Monday to 7 for Sunday."""
    today = _local(earliest, zone).replace(hour=hour, minute=0, second=0, fold=0)
    return _weekly_from(today + timedelta(days=day - today.isoweekday()), earliest)


def _weekly_from(moment: datetime, earliest: int) -> int:
    while stored_date(moment) < earliest:
        moment += _WEEK
    return stored_date(moment)


def _local(at: int, zone: str) -> datetime:
    return date(at).astimezone(ZoneInfo(zone))
