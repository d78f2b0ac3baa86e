"""The commands and replies of the club's list of members."""

from typing import Annotated

from msgspec import Meta, Struct

from playhall.protocol.command import Command
from playhall.protocol.entrants import ListedRating
from playhall.protocol.replies import Ok
from playhall.protocol.values import Page, User


class Members(Command, tag="members"):
    """Gives a keeper the club's members, 50 to a page. Anyone else learns only of their own."""

    search: Annotated[str, Meta(max_length=80)] = ""
    page: Page = 0


class SaveMember(Command, tag="save_member"):
    """Adds a member, or replaces the details of `member`. Past entries keep their details."""

    name: str
    member: str | None = None
    rating: ListedRating | None = None
    club: str = ""
    category: str = ""
    federation_id: str = ""


class LinkMember(Command, tag="link_member"):
    """A keeper invites an account, which accepts by naming itself. No `user` ends a link or an invitation."""

    member: str
    user: int | None = None


class MergeMembers(Command, tag="merge_members"):
    """Gives `member` the entries and link of `duplicate`, and any details that it lacks. `duplicate` goes."""

    member: str
    duplicate: str


class RemoveMember(Command, tag="remove_member"):
    """Removes a member. With `erase`, their entries in every tournament lose their details and name."""

    member: str
    erase: bool = False


class SetKeeper(Command, tag="set_keeper"):
    """Names or dismisses a keeper of the club's list. It is for moderators, but a keeper may step down."""

    user: int
    keeper: bool = True


class Member(Struct, frozen=True):
    """A member of the club. `user` is their linked account, and `invited` one that has yet to accept."""

    member: str
    name: str
    rating: int | None
    club: str
    category: str
    federation_id: str
    user: User | None
    invited: User | None


class ListedMembers(Ok, tag="ok"):
    """A page of members. Someone who does not keep the list gets only `keeps` and `own`."""

    keeps: bool
    """Whether the receiver keeps the list."""
    own: Member | None
    """The member to whom the receiver is linked or invited."""
    members: list[Member]
    total: int
    more: bool
    keepers: list[User]


class MemberSaved(Ok, tag="ok"):
    """The member's id."""

    member: str


AnyMemberCommand = Members | SaveMember | LinkMember | MergeMembers | RemoveMember | SetKeeper
