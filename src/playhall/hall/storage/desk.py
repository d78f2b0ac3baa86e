"""A tournament's arbiters and its log, as they are stored. Names never change, and a new field has a default."""

from typing import Any

from msgspec import Struct

LOG_LINES = 5_000
"""How many of a tournament's latest changes are kept."""


class Appointment(Struct, frozen=True):
    """This person is an arbiter of this tournament."""

    tournament_id: str
    user_id: int


class DropAppointment(Struct, frozen=True):
    tournament_id: str
    user_id: int


class LogLine(Struct, frozen=True):
    """One change. `details` holds numbers, ids and the protocol's own words, and never a name."""

    tournament_id: str
    number: int
    at: int
    by_id: int
    action: str
    details: dict[str, Any]


DeskWrite = Appointment | DropAppointment | LogLine
