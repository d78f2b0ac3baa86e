"""The journal's entries. A match is the list of them, live and in the archive alike.

This is a stored format. Tags and the order of fields never change; a new field goes last and has a default.
`at` is in milliseconds since 1970, and `clocks` is each seat's time left in milliseconds.
"""

from msgspec import Struct

from playhall.games.wordlist import WordList

TimeLeft = tuple[int, ...] | None
RatingChanges = tuple[tuple[int, int], ...] | None
"""Each seat's rating before and after."""


class Setup(Struct, frozen=True, omit_defaults=True):
    """What the players chose, which a rematch keeps."""

    game: str
    seats: int
    clock_ms: tuple[int, int] | None = None
    position: str | None = None
    options: dict[str, bool | int | str] = {}
    spectators: str = "anyone"
    rated: bool = False
    real_time: bool = False
    days: int | None = None
    words: WordList | None = None
    """A copy of a class's list, as it was when the match was made."""


class _Entry(Struct, frozen=True, array_like=True, gc=False):
    pass


class Opened(_Entry, frozen=True, tag="open"):
    setup: Setup
    seed: int
    invite: str
    code: str | None = None
    open: bool = False
    rematch_of: str | None = None
    quick: bool = False
    tournament: str | None = None
    class_id: str | None = None
    """The class of a pupil who was seated when it was opened."""
    lesson: str | None = None
    """That class's lesson, if one was on. In such a match, nobody forfeits by being away, idle or late to begin."""


class Seated(_Entry, frozen=True, tag="seat"):
    """`player` is a user's id, or minus a computer player's level."""

    seat: int
    player: int
    at: int
    pupil_of: str | None = None
    """A pupil's class at the time. The match stays that class's, whatever becomes of the pupil."""


class Unrated(_Entry, frozen=True, tag="unrate"):
    """The match was set up as rated, but does not count, as its players have the same owner."""


class Moved(_Entry, frozen=True, tag="move"):
    seat: int
    n: int
    move: str
    clocks: TimeLeft


class Agreed(_Entry, frozen=True, tag="agree"):
    """A seat made an offer, or joined one."""

    seat: int
    kind: str


class Dropped(_Entry, frozen=True, tag="drop"):
    """An offer was refused or withdrawn."""

    kind: str


class TookBack(_Entry, frozen=True, tag="back"):
    """Only the first `ply` moves stand."""

    ply: int
    clocks: TimeLeft


class Forfeited(_Entry, frozen=True, tag="forfeit"):
    seat: int
    reason: str
    clocks: TimeLeft


class Restricted(_Entry, frozen=True, tag="restrict"):
    """One more rule about who may watch. With `friends_of`, only that user's friends count, and not any player's."""

    spectators: str
    friends_of: int | None = None


class Admitted(_Entry, frozen=True, tag="admit"):
    user: int


class Paused(_Entry, frozen=True, tag="pause"):
    """A teacher stopped the board and its clocks, or let them go on."""

    paused: bool
    at: int
    clocks: TimeLeft


class Checkpoint(_Entry, frozen=True, tag="checkpoint"):
    """The state after the move before it, in the game's own text. It is only a cache: the moves say the same."""

    state: str


class Ended(_Entry, frozen=True, tag="end"):
    winners: tuple[int, ...]
    reason: str
    at: int
    clocks: TimeLeft
    ratings: RatingChanges = None


class Imported(_Entry, frozen=True, tag="import"):
    """The match comes from a record, and follows `Opened` in place of any `Seated`: its players are only names.

    `comments` are keyed by the number of moves before them. If the record has no result, the reason is "unfinished".
    `record` is the whole of it as a JSON record, which is what is exported. `by` imported it: a user, or else the host.
    `played_on` is as much of the day as the record gives: "1841", "1841-06" or "1841-06-30".
    """

    names: tuple[str, ...]
    comments: dict[int, str] = {}
    event: str | None = None
    record: str | None = None
    by: int | None = None
    at: int | None = None
    played_on: str | None = None


Entry = (
    Opened
    | Seated
    | Moved
    | Agreed
    | Dropped
    | TookBack
    | Forfeited
    | Restricted
    | Admitted
    | Ended
    | Imported
    | Unrated
    | Paused
    | Checkpoint
)
