"""The commands and replies of a class's lesson. `pair_class` is in `commands`, with the other settings of a match."""

from typing import Literal

from playhall.protocol.classes import ClassCommand
from playhall.protocol.replies import Ok

Pair = tuple[int, int]
"""Two users' ids in the order of their seats. A negative id is the computer at that level."""
PairBy = Literal["random", "strength"]
OddPartner = Literal["computer", "teacher"]


class ProposePairs(ClassCommand, tag="propose_pairs"):
    """Says how the hall would pair the pupils who are here and free. It starts nothing."""

    game: str
    by: PairBy = "random"
    odd: OddPartner = "computer"
    """Whom an odd pupil plays."""


class KeepApart(ClassCommand, tag="keep_apart"):
    """Keeps two pupils from being paired, or with `apart` false lets them meet again."""

    users: tuple[int, int]
    apart: bool = True


class RunLesson(ClassCommand, tag="run_lesson"):
    """Begins, pauses or ends a class's lesson, or ends or restarts one `match` of it."""

    action: Literal["begin", "pause", "resume", "time_up", "end", "end_match", "restart_match"]
    match: str | None = None


class ProposedPairs(Ok, tag="ok"):
    """Users' ids in the order of their seats. `unpaired` are here and free, but have no partner."""

    pairs: list[Pair]
    unpaired: list[int]


class Paired(Ok, tag="ok"):
    """The ids of the new matches, in the order of the pairs. `unpaired` are free, but have no partner."""

    matches: list[str]
    unpaired: list[int]
