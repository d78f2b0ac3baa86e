"""All that a Swiss pairing depends on."""

from msgspec import Struct

from playhall.hall.storage.tournaments import USUAL_POINTS, Points


class Meeting(Struct, frozen=True):
    """A player's part in one round. A bye has no opponent."""

    opponent: int | None
    seat: int
    points: float
    played: bool
    excused: bool = False
    """Whether it is a requested bye or a missed round, which leaves them the right to the pairing's own bye."""


class Player(Struct, frozen=True):
    """`rounds` has None for each round in which they were not paired."""

    number: int
    rounds: tuple[Meeting | None, ...]
    present: bool
    apart_from: tuple[int, ...] = ()
    """Those whom they meet only if the round can be paired in no other way."""
    worth: Points = USUAL_POINTS

    @property
    def meetings(self) -> list[Meeting]:
        return [meeting for meeting in self.rounds if meeting]

    @property
    def points(self) -> float:
        return sum(meeting.points for meeting in self.meetings)

    @property
    def opponents(self) -> list[int | None]:
        return [meeting.opponent for meeting in self.meetings if not meeting.excused]

    @property
    def has_won_by_forfeit(self) -> bool:
        return any(each.opponent and each.points and not each.played for each in self.meetings)

    @property
    def seats(self) -> list[int]:
        return [meeting.seat for meeting in self.meetings if meeting.played]


Field = tuple[Player, ...]
"""Everyone who has had a place, the top seed first."""


def claim_to_first_move(seats: list[int]) -> int:
    """From the seats that someone has had: above 0 if they are due to move first, below if second.

    It is 1 to alternate, 2 to draw level, and 3 or more to avoid a lead of three or a third in a row.
    """
    if not seats:
        return 0
    behind = 2 * sum(seats) - len(seats)
    if abs(behind) > 1:
        return 2 * behind
    last = 1 if seats[-1] else -1
    return 3 * last if seats[-2:] == [seats[-1]] * 2 else 2 * behind or last
