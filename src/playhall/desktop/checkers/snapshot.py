"""All that the window knows of the hall at one moment. The network's thread makes these, and the window draws them."""

from dataclasses import dataclass, field
from typing import Any, Literal

from playhall.locales import look_up
from playhall.protocol import events
from playhall.wording.squares import Squares
from playhall.wording.terms import low_time_ms
from playhall.wording.waiting import Waiting, waiting


@dataclass(frozen=True, slots=True)
class DraughtsGame:
    """One of the hall's games whose view is a draughts board. `levels` are the computer's, if it plays."""

    id: str
    name: str
    levels: tuple[int, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Note:
    """Something to tell the player: a text's key, and the hall's own words in case the window has none."""

    key: str
    params: dict[str, Any] = field(default_factory=dict)
    otherwise: str = ""

    def text(self, **more: object) -> str:
        return look_up(self.key, more | self.params) or self.otherwise


@dataclass(frozen=True, slots=True, eq=False)
class Unsent:
    """A chat message that the hall did not take."""

    text: str
    why: Note


@dataclass(frozen=True, slots=True, eq=False)
class Position:
    """The view of a match after its first few moves."""

    match: str
    moves: tuple[events.Played, ...]
    view: dict[str, Any]


@dataclass(frozen=True, slots=True)
class MatchView:
    """The player's match. `since` is when `state` came, by the monotonic clock."""

    info: events.Match
    state: events.State
    since: float
    moves: tuple[events.Played, ...] = ()

    @property
    def seat(self) -> int:
        return self.info.seat or 0

    @property
    def squares(self) -> Squares:
        return Squares.of(self.state.view)

    def time_left(self, seat: int, now: float) -> float | None:
        """In seconds."""
        if self.state.clocks is None:
            return None
        return max(0.0, self.state.clocks[seat] / 1000 - (now - self.since if seat in self.state.running else 0))

    def is_low(self, seconds_left: float | None) -> bool:
        return seconds_left is not None and 1000 * seconds_left < low_time_ms(self.info.clock)

    def waiting(self, now: float) -> Waiting | None:
        return waiting(self.info, self.state, (now - self.since) * 1000)

    def waits_left(self, now: float) -> list[float]:
        """The seconds left of each wait that `waiting` may have to count down."""
        state = self.state
        waits = *(state.grace or ()), *(state.idle or ()), state.deadline.left if state.deadline else None
        return [max(0.0, left / 1000 - (now - self.since)) for left in waits if left is not None]


@dataclass(frozen=True, slots=True)
class Snapshot:
    link: Literal["connecting", "unreachable", "signing_in", "online", "reconnecting"] = "connecting"
    name: str = ""
    account: bool = False
    games: tuple[DraughtsGame, ...] = ()
    match_view: MatchView | None = None
    challenge: events.Challenged | None = None
    note: Note | None = None
    chat: tuple[events.Chat, ...] = ()
    """The latest lines, oldest first."""
    has_chat: bool = False
    muted: bool = False
    blocked: tuple[int, ...] = ()
    unsent: Unsent | None = None
    position: Position | None = None
    """The latest that was asked for."""
    stalled_at: float | None = None
    """When the hall stopped being able to save, and so stopped the clocks."""

    def game_name(self, id: str) -> str:
        return look_up(f"game.{id}") or next((game.name for game in self.games if game.id == id), id)
