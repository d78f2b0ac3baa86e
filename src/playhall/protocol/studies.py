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


class Studies(Command, tag="studies"):
    shelf: Literal["mine", "classes", "public"] = "mine"
    page: Page = 0


class StudyCommand(Command):
    study: str


class OpenStudy(StudyCommand, tag="open_study"):
    """A connection has one chapter open at a time. With none named, it is the one on show, or else the first."""

    chapter: str | None = None


class CloseStudy(Command, tag="close_study"):
    pass


class ChangeStudy(StudyCommand, tag="change_study"):
    name: str | None = None
    access: Access | None = None
    class_: str | None = field(name="class", default=None)


class CopyStudy(StudyCommand, tag="copy_study"):
    pass


class DeleteStudy(StudyCommand, tag="delete_study"):
    pass


class RemoveStudy(StudyCommand, tag="remove_study"):
    """For moderators. The study becomes private for good, and its author keeps it."""


class ChapterCommand(StudyCommand):
    chapter: str


class ChangeChapter(ChapterCommand, tag="change_chapter"):
    name: str | None = None
    place: Annotated[int, Meta(ge=0)] | None = None


class DeleteChapter(ChapterCommand, tag="delete_chapter"):
    pass


class EditChapter(ChapterCommand, tag="edit_chapter"):
    """The sender makes up the `key`, so that an edit that is sent again is made only once."""

    key: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]
    edit: Edit


class ShowChapter(ChapterCommand, tag="show_chapter"):
    """Tells the readers where the author is."""

    path: Path


_OfStudies = Studies | OpenStudy | CloseStudy | ChangeStudy | CopyStudy | DeleteStudy | RemoveStudy
AnyStudyCommand = _OfStudies | ChangeChapter | DeleteChapter | EditChapter | ShowChapter


class StudySummary(Struct, frozen=True):
    study: str
    name: str
    author: User
    access: str
    class_: str | None = field(name="class")
    changed_at: datetime
    chapters: int


class ChapterSummary(Struct, frozen=True):
    chapter: str
    name: str
    game: str


class Shown(Struct, frozen=True):
    chapter: str
    path: Path
