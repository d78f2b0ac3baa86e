"""The commands and replies of a class's lesson. `pair_class` is in `commands`, with the other settings of a match."""

from typing import Literal

from playhall.protocol.classes import ClassCommand
from playhall.protocol.replies import Ok

Pair = tuple[int, int]
"""Two users' ids in the order of their seats. A negative id is the computer at that level."""
PairBy = Literal["random", "strength"]
OddPartner = Literal["computer", "teacher"]


class ProposePairs(ClassCommand, tag="propose_pairs"):
    game: str
    by: PairBy = "random"
    odd: OddPartner = "computer"


class KeepApart(ClassCommand, tag="keep_apart"):
    users: tuple[int, int]
    apart: bool = True


class RunLesson(ClassCommand, tag="run_lesson"):
    action: Literal["begin", "pause", "resume", "time_up", "end", "end_match", "restart_match"]
    match: str | None = None


class ProposedPairs(Ok, tag="ok"):
    """`unpaired` are here and free, but have no partner."""

    pairs: list[Pair]
    unpaired: list[int]


class Paired(Ok, tag="ok"):
    matches: list[str]
    unpaired: list[int]
