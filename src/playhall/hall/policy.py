"""The hall's own limits."""

from typing import Annotated

from msgspec import Meta, Struct

Seconds = Annotated[float, Meta(gt=0, le=31_536_000)]
Count = Annotated[int, Meta(ge=1)]


class Policy(Struct, frozen=True, kw_only=True):
    grace: Seconds = 60
    """How long a player may be away before an opponent can claim the win."""
    table_expiry: Seconds = 1_800
    """How long a table waits for its players."""
    abandon_after: Seconds = 7_200
    """How long a match lasts with every player away."""
    name_hold: Seconds = 600
    """How long a guest's name is kept for them once they have gone."""
    name_length: Count = 32
