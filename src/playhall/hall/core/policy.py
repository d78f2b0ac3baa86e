"""The hall's own limits."""

from typing import Annotated

from msgspec import Meta, Struct

Seconds = Annotated[float, Meta(gt=0, le=31_536_000)]
Count = Annotated[int, Meta(ge=1)]


class Policy(Struct, frozen=True, kw_only=True):
    grace: Seconds = 60
    """How long a player may be away on their turn before an opponent can claim the win."""
    idle_after: Seconds = 600
    """With no clock, how long a turn may last before an opponent can claim the win. Halfway, they are called back."""
    first_move_within: Seconds = 600
    """How long a match with a clock waits for each first move before it is aborted. A tournament has its own limit."""
    table_expiry: Seconds = 1_800
    """How long a table waits for its players."""
    abandon_after: Seconds = 7_200
    """How long a match lasts with every player away."""
    name_hold: Seconds = 600
    """How long a guest's name is kept for them once they have gone."""
    challenge_expiry: Seconds = 120
    kick_for: Seconds = 300
    shared_sign_in: Seconds = 300
    """On shared devices, how long a token lasts with no connection."""
    pupil_sign_in: Seconds = 3_600
    """How long a pupil's token lasts with no connection, while it waits for a lesson to begin."""
    name_length: Annotated[int, Meta(ge=1, le=200)] = 32
    chat_length: Count = 500
    bio_lines: Count = 10
    bio_line_length: Count = 128
    bots_per_person: Annotated[int, Meta(ge=0)] = 5
    matches_per_bot: Count = 20
    slow_matches_per_person: Count = 50
    """How many slow matches and slow tables someone may have, beside one live match."""
    takebacks_per_match: Count = 200
    list_length: Count = 500
    """How many friends a person may have, and how many people they may block."""
    classes_per_teacher: Count = 50
    pupils_per_class: Annotated[int, Meta(ge=1, le=256)] = 60
    tournament_size: Annotated[int, Meta(ge=2, le=256)] = 128
    arena_size: Annotated[int, Meta(ge=2, le=1_000)] = 1_000
    tournaments_per_person: Count = 5
    """How many unfinished tournaments someone may organise."""
    entries_per_person: Count = 25
    """How many unfinished tournaments someone may play in."""
