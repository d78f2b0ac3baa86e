"""What arbiters send about a tournament's entrants."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from playhall.protocol.replies import Ok
from playhall.protocol.tournament_commands import TournamentCommand

ListedRating = Annotated[int, Meta(ge=1, le=4000)]


class NewEntrant(Struct, frozen=True):
    """The details of someone whom an arbiter enters."""

    name: str
    rating: ListedRating | None = None
    club: str = ""
    category: str = ""
    federation_id: str = ""
    member: str | None = None
    """The id of the member whom they are. Only a keeper may give it."""
    new_member: bool = False
    """Whether to add them to the club's list too. Only a keeper may ask."""


class AddEntrants(TournamentCommand, tag="add_entrants"):
    """Adds all of these entrants, or none. After the start it takes 8 at a time."""

    entrants: Annotated[list[NewEntrant], Meta(min_length=1, max_length=256)]
    checked_in: bool = False


class EditEntrant(TournamentCommand, tag="edit_entrant"):
    """Changes the details that are given. An account keeps its name, and can only be its linked member."""

    entrant: int
    name: str | UnsetType = UNSET
    rating: ListedRating | UnsetType | None = UNSET
    club: str | UnsetType = UNSET
    category: str | UnsetType = UNSET
    federation_id: str | UnsetType = UNSET
    member: str | UnsetType | None = UNSET


class CheckIn(TournamentCommand, tag="check_in"):
    """Checks entrants in before the start, or with `present` false undoes that."""

    entrants: Annotated[list[int], Meta(max_length=256)]
    present: bool = True


class WithdrawEntrant(TournamentCommand, tag="withdraw_entrant"):
    """Takes an entrant out. They lose any board that waits for them."""

    entrant: int


class BringBack(TournamentCommand, tag="bring_back"):
    """Undoes `withdraw_entrant`. An account that left by itself, or was removed, is not brought back."""

    entrant: int


class EntrantsAdded(Ok, tag="ok"):
    """The numbers of the new entrants."""

    entrants: list[int]


AnyEntrantCommand = AddEntrants | EditEntrant | CheckIn | WithdrawEntrant | BringBack
