"""What is stored of an unfinished slow match. Times are a `DeadlineClock`'s, so an outage rewrites none of them."""

from msgspec import Struct

from playhall.hall.storage.entries import Entry, Setup


class Turn(Struct, frozen=True, array_like=True, gc=False):
    """A seat that is to move. `warned` says whether its player has been told that the deadline is near."""

    seat: int
    began: int
    due: int
    warned: bool = False


class SlowMatch(Struct, frozen=True, omit_defaults=True, gc=False):
    """All that the hall knows of a slow match or table while that sleeps."""

    id: str
    setup: Setup
    invite: str
    players: tuple[int | None, ...]
    length: int
    """How many entries it has."""
    turns: tuple[Turn, ...] = ()
    expires: int | None = None
    """When a table stops waiting for its second player."""
    open: bool = False
    tournament: str | None = None
    spectators: str = "anyone"
    leaving: tuple[int, ...] = ()
    """The players who have been banned or deleted, and are about to forfeit."""

    @property
    def game(self) -> str:
        return self.setup.game

    @property
    def status(self) -> str:
        return "waiting" if None in self.players else "playing"

    @property
    def users(self) -> list[int]:
        return [player for player in self.players if player is not None]

    @property
    def to_move(self) -> tuple[int, ...]:
        return tuple(turn.seat for turn in self.turns)

    @property
    def due(self) -> int | None:
        """When it ends, unless someone acts first."""
        return min((turn.due for turn in self.turns), default=self.expires)


class SlowEntry(Struct, frozen=True, gc=False):
    """`place` counts a match's entries from 0."""

    match_id: str
    place: int
    entry: Entry


class DropSlowMatch(Struct, frozen=True):
    """Remove an ended match's summary and entries."""

    id: str
