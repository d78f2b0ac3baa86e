"""What the hall wants done: writes, and the deliveries that must wait until those are on disk."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from playhall.games.wordlist import WordList
from playhall.hall.news.alerts import Alert
from playhall.hall.storage.writes import PushKeys, Write
from playhall.hall.tournaments.formats.swiss.field import Field
from playhall.protocol.events import Event
from playhall.protocol.values import Options

EVERYONE = "everyone"


def user_topic(user: int) -> str:
    return f"user:{user}"


def slow_topic(user: int) -> str:
    """Those of a person's connections that have asked to hear of slow matches."""
    return f"slow:{user}"


def match_topic(match: str) -> str:
    """The spectators of a match. Its players hear of it on their own topics."""
    return f"match:{match}"


class Send(Struct, frozen=True):
    connection: int
    event: Event


class SendEach(Struct, frozen=True):
    """For hearers who are picked one by one, as when some have blocked the speaker."""

    connections: list[int]
    event: Event


class HangUp(Struct, frozen=True):
    connection: int


class Publish(Struct, frozen=True):
    topics: tuple[str, ...]
    event: Event


class Subscribe(Struct, frozen=True):
    connection: int
    topic: str


class Unsubscribe(Struct, frozen=True):
    connection: int
    topic: str


class ComputerTurn(Struct, frozen=True):
    """A computer player's turn. Its answer comes back through `Hall.computer_move`.

    `known` is the state or, in a game with secrets, only the seat's view.
    """

    match: str
    seat: int
    n: int
    level: int
    game: str
    options: Options
    known: Any
    time_left_ms: int | None
    increment_ms: int = 0
    words: WordList | None = None


class PairRound(Struct, frozen=True):
    """A Swiss round to be paired. The answer comes back through `Hall.paired`."""

    tournament: str
    field: Field
    rounds: int


class ReadingTask(Struct, frozen=True):
    """For a timer or a listener, which cannot read the store itself. The action is given the time, and is run as a
    command is: again and again until its reads have their answers."""

    name: str
    action: Callable[[int], None]


class SendPush(Struct, frozen=True):
    """An alert for each browser in which this person has asked for Web Push."""

    user_id: int
    alert: Alert
    hall_name: str | None
    keys: PushKeys


Job = ComputerTurn | PairRound | ReadingTask | SendPush
"""Work that begins after the commit."""


class Metered(Struct, frozen=True):
    """The deliveries that one command caused. `measure` is given what makes them and says how many bytes they took."""

    deliveries: "list[Delivery]"
    measure: Callable[[Callable[[], int]], None]


Delivery = Send | SendEach | HangUp | Publish | Subscribe | Unsubscribe | Metered | Job


class Outbox:
    def __init__(self) -> None:
        self.writes: list[Write] = []
        self.deliveries: list[Delivery] = []

    def take(self) -> tuple[list[Write], list[Delivery]]:
        batch = self.writes, self.deliveries
        self.writes, self.deliveries = [], []
        return batch
