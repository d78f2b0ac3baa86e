"""What arbiters send about a tournament's entrants."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from playhall.protocol.replies import Ok
from playhall.protocol.tournament_commands import TournamentCommand

ListedRating = Annotated[int, Meta(ge=1, le=4000)]


class NewEntrant(Struct, frozen=True):
    """`new_member` adds them to the club's list too."""

    name: str
    rating: ListedRating | None = None
    club: str = ""
    category: str = ""
    federation_id: str = ""
    member: str | None = None
    new_member: bool = False


class AddEntrants(TournamentCommand, tag="add_entrants"):
    """Adds all of them, or none."""

    entrants: Annotated[list[NewEntrant], Meta(min_length=1, max_length=256)]
    checked_in: bool = False


class EditEntrant(TournamentCommand, tag="edit_entrant"):
    """What is left out stays as it is."""

    entrant: int
    name: str | UnsetType = UNSET
    rating: ListedRating | UnsetType | None = UNSET
    club: str | UnsetType = UNSET
    category: str | UnsetType = UNSET
    federation_id: str | UnsetType = UNSET
    member: str | UnsetType | None = UNSET


class CheckIn(TournamentCommand, tag="check_in"):
    entrants: Annotated[list[int], Meta(max_length=256)]
    present: bool = True


class WithdrawEntrant(TournamentCommand, tag="withdraw_entrant"):
    entrant: int


class BringBack(TournamentCommand, tag="bring_back"):
    entrant: int


class EntrantsAdded(Ok, tag="ok"):
    entrants: list[int]


AnyEntrantCommand = AddEntrants | EditEntrant | CheckIn | WithdrawEntrant | BringBack
