"""What is worth interrupting a person for."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from playhall.protocol import User

AlertKind = Literal["your_turn", "challenge", "deadline_near", "round_began"]


class Alert(Struct, frozen=True):
    """`path` is what follows the `#` in the address of the page to open.

    `subject` is the id of the match, challenge or tournament: a later alert about it outdates an earlier one.
    """

    kind: AlertKind
    subject: str
    path: str
    game: str
    user: User | None = None
    """The challenger, or the opponent. A deadline's may be missing, as their match is not read back for it."""
    days: int | None = None
    """The time for each move, in a challenge to a slow match."""
    due: datetime | None = None
    """When the person loses on time, with "your_turn" and "deadline_near"."""
    tournament_name: str | None = None
    round: int | None = None
