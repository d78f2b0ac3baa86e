"""A class's word lists. They are read from the store whenever they are wanted, and memory holds none."""

from playhall.games.wordlist import WordList
from playhall.hall.classes.names import checked_label
from playhall.hall.classes.registry import Classes
from playhall.hall.core.clock import Millis
from playhall.hall.core.computations import WordsInText
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.people.person import Session
from playhall.hall.storage.read_requests import WordListsOf
from playhall.hall.storage.word_lists import DropWordList, WordListRow
from playhall.pasted_words import PastedWords
from playhall.protocol import Refused
from playhall.protocol import word_lists as protocol

MOST_LISTS = 60
MOST_LEFT_OUT_SHOWN = 30


class WordLists:
    def __init__(self, context: Context, classes: Classes) -> None:
        self._context = context
        self._classes = classes

    @handles(protocol.ReadWords)
    def read(self, session: Session, command: protocol.ReadWords, now: Millis) -> protocol.WordsRead:
        self._classes.taught(command.class_, session.person)
        return _reply(self._context.read(WordsInText(command.text)))

    @handles(protocol.SaveWords)
    def save(self, session: Session, command: protocol.SaveWords, now: Millis) -> protocol.WordsSaved:
        class_id = self._classes.taught(command.class_, session.person).id
        name, pasted = checked_label(command.name), self._context.read(WordsInText(command.text))
        rows = self._context.read(WordListsOf(class_id))
        if not pasted.words:
            raise Refused.because("bad_request", "no_words")
        if command.list_ is None and len(rows) >= MOST_LISTS:
            raise Refused.because("forbidden", "too_many_lists", limit=MOST_LISTS)
        id = self._context.unguessable(10) if command.list_ is None else _named(rows, command.list_).id
        word_list = WordList(tuple(pasted.words), command.accents, command.hidden, command.language)
        self._context.outbox.writes.append(
            WordListRow(id, class_id, name, self._context.calendar(), command.text, word_list)
        )
        read = _reply(pasted)
        return protocol.WordsSaved(read.words, read.left_out, read.left_out_count, id)

    @handles(protocol.WordLists)
    def list_all(self, session: Session, command: protocol.WordLists, now: Millis) -> protocol.ListedWordLists:
        """A pupil gets those of their own class that are not hidden."""
        own = session.person.school_class
        is_pupil = own is not None and own.id == command.class_
        if not is_pupil:
            self._classes.taught(command.class_, session.person)
        rows = [row for row in self._context.read(WordListsOf(command.class_)) if not (is_pupil and row.words.hidden)]
        text = None if command.list_ is None or is_pupil else _named(rows, command.list_).text
        return protocol.ListedWordLists([_summary(row) for row in rows], text)

    @handles(protocol.DeleteWords)
    def delete(self, session: Session, command: protocol.DeleteWords, now: Millis) -> None:
        class_id = self._classes.taught(command.class_, session.person).id
        row = _named(self._context.read(WordListsOf(class_id)), command.list_)
        self._context.outbox.writes.append(DropWordList(row.id))


def _named(rows: list[WordListRow], id: str) -> WordListRow:
    row = next((row for row in rows if row.id == id), None)
    if row is None:
        raise Refused.because("not_found", "unknown_list")
    return row


def _summary(row: WordListRow) -> protocol.ListSummary:
    words = row.words
    return protocol.ListSummary(row.id, row.name, len(words.words), words.accents, words.hidden, words.language)


def _reply(pasted: PastedWords) -> protocol.WordsRead:
    words = [protocol.Word(each.word, each.clue, shown) for each, shown in zip(pasted.words, pasted.shown, strict=True)]
    left_out = [
        protocol.LeftOut(each.line, each.text[:80], each.cause) for each in pasted.left_out[:MOST_LEFT_OUT_SHOWN]
    ]
    return protocol.WordsRead(words, left_out, len(pasted.left_out))
