"""Challenges to slow matches, as they are stored."""

from msgspec import Struct

from playhall.hall.storage.entries import Setup


class ChallengeRow(Struct, frozen=True):
    """`expires` is in the deadline clock's time."""

    id: str
    sender_id: int
    receiver_id: int
    setup: Setup
    sender_seat: int
    seats_chosen: bool
    expires: int


class DropChallenge(Struct, frozen=True):
    id: str
