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
    """A game that a client can play. One that the hall lacks is left out."""

    game: str
    clock: bool = True
    """Whether it can play with a clock."""
    position: bool = True
    """Whether it can play from any position."""
    challenges: bool = True
    """Whether it can answer a challenge to this game."""
    options: Options = {}
    """The values that the game's options must have."""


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
    """A pupil's account, and their real name."""

    user: User
    name: str


class Result(Struct, frozen=True, omit_defaults=True):
    """How a match ended. `winners` are seats, and there are none in a draw."""

    winners: tuple[int, ...]
    reason: str
    ratings: tuple[tuple[int, int], ...] | None = None
    """Each seat's rating before and after, if the match moved them."""


class Rating(Struct, frozen=True):
    """A person's rating, with its deviation and the number of rated results behind it."""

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
    """`member`, `moderator` or `owner`."""
    muted: bool
    spectators: str
    """Who may watch their matches by default."""
    blocked: list[int]
    """The ids of those whom they have blocked."""
    teacher: bool = False
    pupil_of: str | None = None
    """The id of a pupil's class."""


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
    """A person's holidays from slow matches."""

    until: datetime | None
    """When the present one ends, if there is one."""
    days_left: int
    """30, less the days of the holidays that began in the last 365."""
