"""The commands of studies, and the values in their replies and events."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from playhall.protocol.command import Command
from playhall.protocol.values import Page, User

Access = Literal["private", "class", "link", "public"]
Path = list[Annotated[str, Meta(max_length=120)]]
"""The moves from the start of a chapter, as the game writes them."""
Mark = Annotated[str, Meta(pattern=r"\A(?:[!?]{1,8}|\$[0-9]{1,3})\Z")]


class Edit(Struct, frozen=True, omit_defaults=True):
    """A change to the move at the end of `path`. `base` is the comment that its writer had before them."""

    op: Literal["add", "delete", "promote", "comment", "marks"]
    path: Path
    comment: str = ""
    base: str | None = None
    before: str = ""
    """What leads up to a move that is added."""
    marks: Annotated[list[Mark], Meta(max_length=8)] = []
    """Such as `!?` or `$14`."""


class Studies(Command, tag="studies"):
    """Lists studies, 50 to a page. The sender's own come all at once."""

    shelf: Literal["mine", "classes", "public"] = "mine"
    page: Page = 0


class StudyCommand(Command):
    study: str


class OpenStudy(StudyCommand, tag="open_study"):
    """Asks for the events of a study and of one chapter. A connection has one chapter open at a time."""

    chapter: str | None = None
    """It is otherwise the one on show, or else the first."""


class CloseStudy(Command, tag="close_study"):
    """Stops the events of the open study."""


class ChangeStudy(StudyCommand, tag="change_study"):
    """Renames a study, or changes who may read it."""

    name: str | None = None
    access: Access | None = None
    class_: str | None = field(name="class", default=None)


class CopyStudy(StudyCommand, tag="copy_study"):
    """Makes a private copy of a study for the sender."""


class DeleteStudy(StudyCommand, tag="delete_study"):
    """Deletes one of the sender's studies."""


class RemoveStudy(StudyCommand, tag="remove_study"):
    """Makes a public or linked study private for good. It is for moderators, and the author keeps it."""


class ChapterCommand(StudyCommand):
    chapter: str


class ChangeChapter(ChapterCommand, tag="change_chapter"):
    """Renames a chapter, or moves it to `place`, counted from 0."""

    name: str | None = None
    place: Annotated[int, Meta(ge=0)] | None = None


class DeleteChapter(ChapterCommand, tag="delete_chapter"):
    """Deletes a chapter, unless it is the study's last."""


class EditChapter(ChapterCommand, tag="edit_chapter"):
    """Changes a chapter. The sender makes up `key`, so that an edit that is sent again is made only once."""

    key: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]
    edit: Edit


class ShowChapter(ChapterCommand, tag="show_chapter"):
    """Tells the readers where the author is. The chapter must be open on this connection."""

    path: Path


_OfStudies = Studies | OpenStudy | CloseStudy | ChangeStudy | CopyStudy | DeleteStudy | RemoveStudy
AnyStudyCommand = _OfStudies | ChangeChapter | DeleteChapter | EditChapter | ShowChapter


class StudySummary(Struct, frozen=True):
    """A study in a list. `chapters` is how many it has."""

    study: str
    name: str
    author: User
    access: str
    class_: str | None = field(name="class")
    changed_at: datetime
    chapters: int


class ChapterSummary(Struct, frozen=True):
    """A chapter in its study's list."""

    chapter: str
    name: str
    game: str


class Shown(Struct, frozen=True):
    """A place in a study: a chapter, and the moves from its start."""

    chapter: str
    path: Path
