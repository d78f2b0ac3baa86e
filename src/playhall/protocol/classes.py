"""The commands and replies of classes. The event `class` is in `events`."""

from msgspec import UNSET, Struct, UnsetType, field

from playhall.protocol.command import Command
from playhall.protocol.replies import Ok
from playhall.protocol.values import User


class CreateClass(Command, tag="create_class"):
    name: str


class Classes(Command, tag="classes"):
    pass


class ClassCommand(Command):
    class_: str = field(name="class")


class FollowClass(ClassCommand, tag="follow_class"):
    pass


class UnfollowClass(Command, tag="unfollow_class"):
    pass


class ChangeClass(ClassCommand, tag="change_class"):
    """Changes what is given. `games` is null for every game. A teacher is given by their id or their name."""

    name: str | None = None
    games: list[str] | UnsetType | None = UNSET
    meets_hall: bool | None = None
    add_teacher: int | str | None = None
    remove_teacher: int | str | None = None


class DeleteClass(ClassCommand, tag="delete_class"):
    pass


class AddPupils(ClassCommand, tag="add_pupils"):
    names: list[str]


class NewCards(ClassCommand, tag="new_cards"):
    users: list[int] | None = None


class ChangePupil(ClassCommand, tag="change_pupil"):
    user: int
    name: str


class MovePupils(ClassCommand, tag="move_pupils"):
    users: list[int]
    to: str


class ErasePupils(ClassCommand, tag="erase_pupils"):
    users: list[int] | None = None


class MergeGuest(Command, tag="merge_guest"):
    """From a pupil, with the token that they had as a guest."""

    token: str


_OfClass = CreateClass | Classes | FollowClass | UnfollowClass | ChangeClass | DeleteClass
_OfPupils = AddPupils | NewCards | ChangePupil | MovePupils | ErasePupils | MergeGuest
AnyClassCommand = _OfClass | _OfPupils


class ClassCreated(Ok, tag="ok"):
    class_: str = field(name="class")


class ListedClass(Struct, frozen=True):
    """`pupils` is how many it has."""

    class_: str = field(name="class")
    name: str
    teachers: list[User]
    pupils: int


class ClassList(Ok, tag="ok"):
    classes: list[ListedClass]


class Card(Struct, frozen=True):
    """The hall keeps only a digest of `card`, so this is the one time that it is shown."""

    user: User
    card: str
    name: str


class Cards(Ok, tag="ok"):
    pupils: list[Card]
