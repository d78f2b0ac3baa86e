"""Words for slow matches: their pace, dates and holidays. `web/text/due.js` rounds the time left in the same way."""

from datetime import UTC, datetime, timedelta

from babel.dates import format_skeleton

from playhall.locales import present_language, say
from playhall.protocol import events
from playhall.wording.terms import player_name

DAYS = range(1, 15)
_HOURS_BEFORE_DAYS = 48


def days_text(days: int) -> str:
    return say("clock.days", count=days)


def time_left_text(due: datetime, now: datetime | None = None) -> str:
    """It never says more than is left."""
    minutes = max(0, (due - (now or datetime.now(UTC))) // timedelta(minutes=1))
    hours = minutes // 60
    if hours >= _HOURS_BEFORE_DAYS:
        return say("due.left", time=say("due.days", count=hours // 24))
    return say("due.left", time=say("due.hours", count=hours) if hours else say("due.minutes", count=minutes))


def day_text(moment: datetime) -> str:
    return _local("MMMd", moment)


def date_text(moment: datetime) -> str:
    return f"{_local('MMMEd', moment)}, {_local('Hm', moment)}"


def dates_of(info: events.Match, state: events.State, elapsed: float) -> list[str]:
    """The sentences that date a slow match or table, `elapsed` milliseconds after its state came."""
    if not info.days or state.outcome:
        return []
    if state.status == "waiting" and state.deadline:
        expiry = datetime.now(UTC) + timedelta(milliseconds=state.deadline.left - elapsed)
        return [say("slow.expires", date=date_text(expiry))]
    sentences = []
    if state.due and state.to_move:
        key = "slow.due_own" if info.seat in state.to_move else "slow.due"
        sentences.append(say(key, name=player_name(info.players[state.to_move[0]]), date=date_text(state.due)))
    for seat, until in enumerate(state.holidays or ()):
        if until and seat != info.seat:
            sentences.append(say("holiday.other", name=player_name(info.players[seat]), date=date_text(until)))
    return sentences


def _local(skeleton: str, moment: datetime) -> str:
    """In the reader's time zone and language."""
    return format_skeleton(skeleton, moment.astimezone(), locale=present_language().replace("-", "_"))
