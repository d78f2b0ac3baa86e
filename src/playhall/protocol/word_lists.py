"""The commands and replies of a class's word lists."""

from typing import Annotated

from msgspec import Meta, Struct, field

from playhall.protocol.classes import ClassCommand
from playhall.protocol.replies import Ok

PastedText = Annotated[str, Meta(max_length=25_000)]


class ReadWords(ClassCommand, tag="read_words"):
    """Says what `save_words` would take from the text, and saves nothing."""

    text: PastedText


class SaveWords(ClassCommand, tag="save_words"):
    """Makes a list, or replaces the one that is named."""

    name: str
    text: PastedText
    list_: str | None = field(name="list", default=None)
    accents: bool = False
    hidden: bool = False
    language: Annotated[str, Meta(pattern=r"\A[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}\Z")] = "en"


class WordLists(ClassCommand, tag="word_lists"):
    list_: str | None = field(name="list", default=None)
    """The one list whose words a teacher wants too."""


class DeleteWords(ClassCommand, tag="delete_words"):
    list_: str = field(name="list")


AnyWordListCommand = ReadWords | SaveWords | WordLists | DeleteWords


class Word(Struct, frozen=True):
    """`shown` is the clue as a pupil reads it, with the word blanked out."""

    word: str
    clue: str
    shown: str


class LeftOut(Struct, frozen=True):
    line: int
    text: str
    cause: str


class WordsRead(Ok, tag="ok"):
    """`left_out` has only the first few of `left_out_count`."""

    words: list[Word]
    left_out: list[LeftOut]
    left_out_count: int


class WordsSaved(WordsRead, tag="ok"):
    list_: str = field(name="list")


class ListSummary(Struct, frozen=True):
    list_: str = field(name="list")
    name: str
    count: int
    accents: bool
    hidden: bool
    language: str


class ListedWordLists(Ok, tag="ok"):
    lists: list[ListSummary]
    text: str | None = None
    """That of the list that was asked for, as it was pasted."""
