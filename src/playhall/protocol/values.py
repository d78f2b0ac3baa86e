"""Values that several messages share."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

VERSION = 1

OfferKind = Literal["draw", "takeback", "rematch"]
Level = Annotated[int, Meta(ge=1, le=5)]
Options = dict[str, bool | int | str]

_BASE = Meta(gt=0, le=86_400)
_INCREMENT = Meta(ge=0, le=3_600)


class Clock(Struct, frozen=True):
    """Each seat's time, and what a move adds to it, in seconds."""

    base: Annotated[int, _BASE] | Annotated[float, _BASE]
    increment: Annotated[int, _INCREMENT] | Annotated[float, _INCREMENT] = 0


class User(Struct, frozen=True, omit_defaults=True):
    """A person, or a computer player, which has a level and a negative id."""

    id: int
    name: str
    level: int | None = None
