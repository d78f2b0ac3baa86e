"""The club's list of members, and who keeps it, as they are stored. A new field has a default."""

from msgspec import Struct


class Member(Struct, frozen=True):
    """`rating` is the one that the list was given, such as a federation's."""

    id: str
    name: str
    rating: int | None = None
    club: str = ""
    category: str = ""
    federation_id: str = ""
    user_id: int | None = None
    """The account that has agreed to be theirs."""
    invited: int | None = None
    """The account that has been asked, and has not answered."""


class DropMember(Struct, frozen=True):
    id: str


class Keeper(Struct, frozen=True):
    """Someone whom a moderator has named to keep the list."""

    user_id: int


class DropKeeper(Struct, frozen=True):
    user_id: int


MemberWrite = Member | DropMember | Keeper | DropKeeper
