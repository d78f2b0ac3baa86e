"""The commands and replies of the club's list of members."""

from typing import Annotated

from msgspec import Meta, Struct

from playhall.protocol.command import Command
from playhall.protocol.entrants import ListedRating
from playhall.protocol.replies import Ok
from playhall.protocol.values import Page, User


class Members(Command, tag="members"):
    search: Annotated[str, Meta(max_length=80)] = ""
    page: Page = 0


class SaveMember(Command, tag="save_member"):
    """Adds a member, or replaces the details of the one that is named."""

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
    """`member` stays, and takes over from `duplicate`."""

    member: str
    duplicate: str


class RemoveMember(Command, tag="remove_member"):
    """`erase` takes their name and details off every tournament too."""

    member: str
    erase: bool = False


class SetKeeper(Command, tag="set_keeper"):
    user: int
    keeper: bool = True


class Member(Struct, frozen=True):
    member: str
    name: str
    rating: int | None
    club: str
    category: str
    federation_id: str
    user: User | None
    invited: User | None


class ListedMembers(Ok, tag="ok"):
    """Someone who does not keep the list gets only `own`: the member whom they are linked or invited to."""

    keeps: bool
    own: Member | None
    members: list[Member]
    total: int
    more: bool
    keepers: list[User]


class MemberSaved(Ok, tag="ok"):
    member: str


AnyMemberCommand = Members | SaveMember | LinkMember | MergeMembers | RemoveMember | SetKeeper
