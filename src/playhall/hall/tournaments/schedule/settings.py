"""Checking the dates that people choose."""

from datetime import datetime

from msgspec.structs import replace

from playhall.hall.storage.dates import DAY_MS, stored_date
from playhall.hall.storage.tournaments import TournamentSettings
from playhall.hall.tournaments.formats.by_name import FORMATS
from playhall.hall.tournaments.schedule.local_time import checked_zone
from playhall.protocol import Refused
from playhall.protocol.tournament_commands import CreateTournament

MOST_DAYS_AHEAD = 730
JUST_PAST_MS = 60_000
"""A form gives whole minutes, so the present one is not refused."""


def checked_date(moment: datetime, today: int) -> int:
    at = stored_date(moment)
    if at < today - JUST_PAST_MS:
        raise Refused.because("bad_request", "time_past")
    if at > today + MOST_DAYS_AHEAD * DAY_MS:
        raise Refused.because("bad_request", "time_too_far", limit=MOST_DAYS_AHEAD)
    return at


def with_schedule(settings: TournamentSettings, command: CreateTournament, today: int) -> TournamentSettings:
    if command.weekly and (command.starts_at is None or command.class_):
        raise Refused.because("bad_request", "cannot_repeat")
    if command.deadline_day and (command.days or not FORMATS[command.format].traits.deadlines):
        raise Refused.because("bad_request", "no_deadlines")
    return replace(
        settings,
        starts_at=checked_date(command.starts_at, today) if command.starts_at else None,
        weekly=command.weekly,
        time_zone=checked_zone(command.time_zone),
        deadline_day=command.deadline_day,
        deadline_hour=command.deadline_hour,
    )
