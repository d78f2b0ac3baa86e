"""The list of what has happened to a person."""

from datetime import datetime

from msgspec import Struct

from playhall.protocol.values import User


class NewsItem(Struct, frozen=True, omit_defaults=True):
    """Something that has happened to a person. Ignore a `kind` that you do not know."""

    kind: str
    subject: str
    """The id of a match, a challenge or a tournament. An item replaces one of its `kind` and `subject`."""
    at: datetime
    read: bool
    game: str
    user: User | None = None
    """The opponent, or the other person of a challenge."""
    result: str | None = None
    """How a match ended for the receiver: "won", "lost", "drawn" or "void"."""
    reason: str | None = None
    tournament_name: str | None = None
    round: int | None = None
