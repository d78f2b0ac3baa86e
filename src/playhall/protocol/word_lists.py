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
    """Makes a word list from pasted text, or replaces `list`."""

    name: str
    text: PastedText
    list_: str | None = field(name="list", default=None)
    accents: bool = False
    """Whether accents count."""
    hidden: bool = False
    """Whether it is kept from pupils, for a test."""
    language: Annotated[str, Meta(pattern=r"\A[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}\Z")] = "en"
    """It chooses the voice."""


class WordLists(ClassCommand, tag="word_lists"):
    """Lists a class's word lists, the latest first. A pupil gets those that are not hidden."""

    list_: str | None = field(name="list", default=None)
    """The one list whose words a teacher wants too."""


class DeleteWords(ClassCommand, tag="delete_words"):
    """Deletes a word list."""

    list_: str = field(name="list")


AnyWordListCommand = ReadWords | SaveWords | WordLists | DeleteWords


class Word(Struct, frozen=True):
    """A word of a list. `shown` is the clue as a pupil reads it, with the word blanked out."""

    word: str
    clue: str
    shown: str


class LeftOut(Struct, frozen=True):
    """A piece of pasted text that was not taken as a word."""

    line: int
    text: str
    cause: str
    """`heading`, `repeated`, `several_words`, `not_letters`, `garbled`, `too_long` or `too_many`."""


class WordsRead(Ok, tag="ok"):
    """The words that a text holds. `left_out` has only the first 30 of `left_out_count`."""

    words: list[Word]
    left_out: list[LeftOut]
    left_out_count: int


class WordsSaved(WordsRead, tag="ok"):
    """The words that were saved, and the id of their list."""

    list_: str = field(name="list")


class ListSummary(Struct, frozen=True):
    """A word list without its words. `count` is how many it has."""

    list_: str = field(name="list")
    name: str
    count: int
    accents: bool
    hidden: bool
    language: str


class ListedWordLists(Ok, tag="ok"):
    """A class's word lists."""

    lists: list[ListSummary]
    text: str | None = None
    """That of the list that was asked for, as it was pasted."""
