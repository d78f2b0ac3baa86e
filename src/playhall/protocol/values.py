"""Values that several messages share."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

VERSION = 1

OfferKind = Literal["draw", "takeback", "rematch"]
Spectators = Literal["anyone", "ask", "friends", "nobody"]
"""From the most open to the strictest."""
Role = Literal["member", "moderator", "owner"]
"""From the lowest to the highest."""
HIGHEST_LEVEL = 6
Level = Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL)]
Page = Annotated[int, Meta(ge=0, le=1_000_000)]
Days = Annotated[int, Meta(ge=1, le=14)]
"""The time for each move of a slow match."""
Options = dict[str, bool | int | str]

_BASE = Meta(gt=0, le=86_400)
_INCREMENT = Meta(ge=0, le=3_600)


class Clock(Struct, frozen=True):
    """Each seat's time, and what a move adds to it, in seconds."""

    base: Annotated[int, _BASE] | Annotated[float, _BASE]
    increment: Annotated[int, _INCREMENT] | Annotated[float, _INCREMENT] = 0


class Playable(Struct, frozen=True):
    """A game that a client can play: whether with a clock, from any position and when challenged; and the options that
    it needs."""

    game: str
    clock: bool = True
    position: bool = True
    challenges: bool = True
    options: Options = {}


class User(Struct, frozen=True, omit_defaults=True):
    """A person, or a computer player, which has a level and a negative id."""

    id: int
    name: str
    level: int | None = None
    bot: bool = False
    """Whether this is a bot's account, which someone's program plays."""
    pupil: bool = False
    """A pupil's `name` is a label. Their teachers and classmates learn the real one from the event `class`."""


class Pupil(Struct, frozen=True):
    user: User
    name: str


class Result(Struct, frozen=True, omit_defaults=True):
    winners: tuple[int, ...]
    reason: str
    ratings: tuple[tuple[int, int], ...] | None = None
    """Each seat's rating before and after, if the match moved them."""


class Rating(Struct, frozen=True):
    rating: int
    deviation: int
    provisional: bool
    played: int


class Preferences(Struct, frozen=True):
    """How a person likes to enter moves. The hall keeps them, and clients obey them."""

    confirm_moves: bool = False
    play_forced_moves: bool = False


class Me(Struct, frozen=True, omit_defaults=True):
    """What a person is told about themselves. `account` is whether they have a password."""

    user: User
    account: bool
    role: str
    muted: bool
    spectators: str
    blocked: list[int]
    teacher: bool = False
    pupil_of: str | None = None


class HallInfo(Struct, frozen=True, omit_defaults=True):
    """The owner's settings, as anyone may see them. `closed` is whether newcomers need an entry code."""

    name: str | None
    guests: bool
    closed: bool
    shared_devices: bool
    children: bool
    push_key: str | None = None
    """The public key for Web Push, while the hall offers it."""
    classes: bool = False
    """Whether a class has ever been made here, so that clients offer to sign in by card."""


class HolidayStatus(Struct, frozen=True):
    """When one's present holiday ends, if there is one, and how many more days one may take."""

    until: datetime | None
    days_left: int
