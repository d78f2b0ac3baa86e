"""What people write in a tournament, as it is stored. Dates are in milliseconds since 1970."""

from msgspec import Struct

MESSAGES_KEPT = 25
"""For each player at each pairing. The oldest make way."""


class Post(Struct, frozen=True):
    """A notice has no `board`. At a board it is for the entrant `recipient`: a message, or else a `proposed` time."""

    seq: int
    tournament_id: str
    user_id: int
    at: int
    text: str = ""
    board: int | None = None
    recipient: int | None = None
    proposed: int | None = None
    accepted: bool = False


class DropPost(Struct, frozen=True):
    seq: int


class TrimMessages(Struct, frozen=True):
    """Drop this player's messages at this board beyond `MESSAGES_KEPT`."""

    tournament_id: str
    board: int
    user_id: int


PostWrite = Post | DropPost | TrimMessages
