"""The commands and replies of classes. The event `class` is in `events`."""

from msgspec import UNSET, Struct, UnsetType, field

from playhall.protocol.command import Command
from playhall.protocol.replies import Ok
from playhall.protocol.values import User


class CreateClass(Command, tag="create_class"):
    """Makes a class, with the sender as its teacher. Only a teacher may send it."""

    name: str


class Classes(Command, tag="classes"):
    """Lists the classes that the sender teaches."""


class ClassCommand(Command):
    class_: str = field(name="class")


class FollowClass(ClassCommand, tag="follow_class"):
    """Asks for a class's events. A connection follows one class, and a pupil's always follows their own."""


class UnfollowClass(Command, tag="unfollow_class"):
    """Stops the events of the class that this connection follows."""


class ChangeClass(ClassCommand, tag="change_class"):
    """Changes those of a class's settings that are given."""

    name: str | None = None
    games: list[str] | UnsetType | None = UNSET
    """The games that its pupils see, or None for every game."""
    meets_hall: bool | None = None
    """Whether its pupils may meet people outside the class."""
    add_teacher: int | str | None = None
    """A teacher's id or name."""
    remove_teacher: int | str | None = None
    """A teacher's id or name."""


class DeleteClass(ClassCommand, tag="delete_class"):
    """Deletes a class, and erases its pupils."""


class AddPupils(ClassCommand, tag="add_pupils"):
    """Adds a pupil for each name, and gives their cards in the same order. The names need not differ."""

    names: list[str]


class NewCards(ClassCommand, tag="new_cards"):
    """Replaces the cards of `users`, or of the whole class. The sign-ins of the old cards end."""

    users: list[int] | None = None


class ChangePupil(ClassCommand, tag="change_pupil"):
    """Corrects a pupil's real name."""

    user: int
    name: str


class MovePupils(ClassCommand, tag="move_pupils"):
    """Moves pupils, who keep their cards, sign-ins and matches. Those who were kept apart stay so."""

    users: list[int]
    to: str
    """The id of another class that the sender teaches."""


class ErasePupils(ClassCommand, tag="erase_pupils"):
    """Erases the names, cards and sign-ins of `users`, or of all. Their matches remain, under "Anonymous"."""

    users: list[int] | None = None


class MergeGuest(Command, tag="merge_guest"):
    """Gives a pupil the finished matches that they played as a guest, and deletes that guest."""

    token: str
    """The token that the pupil had as a guest."""


_OfClass = CreateClass | Classes | FollowClass | UnfollowClass | ChangeClass | DeleteClass
_OfPupils = AddPupils | NewCards | ChangePupil | MovePupils | ErasePupils | MergeGuest
AnyClassCommand = _OfClass | _OfPupils


class ClassCreated(Ok, tag="ok"):
    """The id of the new class."""

    class_: str = field(name="class")


class ListedClass(Struct, frozen=True):
    """A class in a teacher's list. `pupils` is how many it has."""

    class_: str = field(name="class")
    name: str
    teachers: list[User]
    pupils: int


class ClassList(Ok, tag="ok"):
    """The classes that the sender teaches."""

    classes: list[ListedClass]


class Card(Struct, frozen=True):
    """A pupil's real name and sign-in code. The hall keeps only a digest of `card`, so it is shown this once."""

    user: User
    card: str
    name: str


class Cards(Ok, tag="ok"):
    """The cards that have just been made."""

    pupils: list[Card]
