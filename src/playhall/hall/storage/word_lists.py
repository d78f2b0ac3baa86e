"""A class's word lists as they are stored."""

from msgspec import Struct

from playhall.games.wordlist import WordList


class WordListRow(Struct, frozen=True):
    """`text` is what the teacher pasted, which they may edit again."""

    id: str
    class_id: str
    name: str
    saved_at: int
    text: str
    words: WordList


class DropWordList(Struct, frozen=True):
    id: str
