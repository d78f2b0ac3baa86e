"""The messages between a hall and its clients. `commands`, `replies` and `events` hold a struct for each."""

from playhall.protocol import (
    archive,
    classes,
    commands,
    desk,
    events,
    lessons,
    replies,
    scoring,
    tournament_commands,
    tournaments,
)
from playhall.protocol.refusal import Refused
from playhall.protocol.values import VERSION, Clock, User

__all__ = [
    "VERSION",
    "Clock",
    "Refused",
    "User",
    "archive",
    "classes",
    "commands",
    "desk",
    "events",
    "lessons",
    "replies",
    "scoring",
    "tournament_commands",
    "tournaments",
]
