"""What the hall asks the store to keep, and what it gets back. Doing a batch of writes twice is harmless."""

from msgspec import Struct

from playhall.hall.entries import Entry


class Append(Struct, frozen=True, gc=False):
    seq: int
    match: str
    entry: Entry


class Discard(Struct, frozen=True):
    """Take these entries out of the journal."""

    seqs: list[int]


class Archive(Struct, frozen=True):
    match: str
    game: str
    ended_at: int
    reason: str
    players: tuple[int, ...]
    winners: tuple[int, ...]
    entries: list[Entry]


class SaveUser(Struct, frozen=True):
    """`left_at` is None while they are connected."""

    id: int
    name: str
    left_at: int | None


class SaveToken(Struct, frozen=True):
    digest: str
    user: int
    created_at: int


Write = Append | Discard | Archive | SaveUser | SaveToken


class StoredUser(Struct, frozen=True):
    id: int
    name: str


class StoredMatch(Struct, frozen=True):
    """`seqs` are the entries' keys in the journal, and empty for a match from the archive."""

    id: str
    entries: list[Entry]
    names: dict[int, str]
    seqs: list[int] = []


class Recovery(Struct, frozen=True):
    """What a hall starts from. `users` are those who were here lately."""

    matches: list[StoredMatch] = []
    users: list[StoredUser] = []
    last_seq: int = 0
    last_user: int = 0
