"""A class's lesson: the teacher's commands, their replies, and what the class is told."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from playhall.protocol.commands import Command, MatchSettings
from playhall.protocol.events import Event, Result
from playhall.protocol.replies import Ok
from playhall.protocol.values import User

Pair = tuple[int, int]
"""Two users' ids in the order of their seats. A negative id is the computer at that level."""
PairBy = Literal["random", "strength"]
OddPartner = Literal["computer", "teacher"]


class ProposePairs(Command, tag="propose_pairs"):
    class_: str = field(name="class")
    game: str
    by: PairBy = "random"
    odd: OddPartner = "computer"


class PairClass(MatchSettings, tag="pair_class", kw_only=True):
    class_: str = field(name="class")
    pairs: Annotated[list[Pair], Meta(max_length=200)] | None = None
    by: PairBy = "random"
    odd: OddPartner = "computer"


class KeepApart(Command, tag="keep_apart"):
    class_: str = field(name="class")
    users: tuple[int, int]
    apart: bool = True


class RunLesson(Command, tag="run_lesson"):
    class_: str = field(name="class")
    action: Literal["begin", "pause", "resume", "time_up", "end", "end_match", "restart_match"]
    match: str | None = None


class ProposedPairs(Ok, tag="ok"):
    """`unpaired` are here and free, but have no partner."""

    pairs: list[Pair]
    unpaired: list[int]


class Paired(Ok, tag="ok"):
    matches: list[str]
    unpaired: list[int]


class PupilStatus(Struct, frozen=True):
    """`match` is the one that they are playing. They are `idle` if they are here and have none."""

    user: User
    here: bool
    match: str | None
    idle: bool


class WallBoard(Struct, frozen=True):
    """A match as a spectator sees it. `running` are the seats whose clocks run."""

    match: str
    game: str
    players: list[User | None]
    status: str
    to_move: tuple[int, ...]
    ply: int
    view: dict[str, Any]
    clocks: tuple[int, ...] | None
    running: tuple[int, ...]
    outcome: Result | None


class Points(Struct, frozen=True):
    user: User
    points: float


class Lesson(Event, tag="lesson"):
    """All that a teacher's screen shows. `lesson` is None between lessons."""

    class_: str = field(name="class")
    lesson: str | None
    paused: bool
    pupils: list[PupilStatus]
    boards: list[WallBoard]
    apart: list[tuple[int, int]]
    top: list[Points]


class ClassPaused(Event, tag="class_paused"):
    class_: str = field(name="class")
    paused: bool
