"""Works a report out. It reads the store and runs the rules, so it is for a thread."""

import logging
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime
from itertools import pairwise

from msgspec import Struct
from sqlalchemy import Connection, Engine

from playhall.games.wordlist import WordAttempt
from playhall.hall.classes.under_way import MatchUnderWay
from playhall.hall.matches.match import computer
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.people.person import Person
from playhall.hall.storage.dates import date
from playhall.hall.storage.entries import Entry, Paused
from playhall.hall.storage.read_requests import LessonsOfClass
from playhall.protocol import User
from playhall.protocol.values import Pupil
from playhall.records import word_attempts
from playhall.server.core.giving_way import give_way
from playhall.server.http.records.from_archive import stored_record
from playhall.store.dialects import snapshot
from playhall.store.reads import answer
from playhall.store.statements import batches
from playhall.store.tables.catalogue import listed_for
from playhall.store.tables.matches import MATCHES_A_READ, archived_matches
from playhall.store.tables.people import stored_users

log = logging.getLogger(__name__)


class Lesson(Struct):
    lesson: str
    began_at: datetime


class Row(Struct, gc=False):
    """One pupil's part in one match."""

    pupil: int
    match: str
    game: str
    lesson: str | None
    began_at: datetime | None
    opponents: list[User]
    result: str
    seconds: int | None = None
    words: Sequence[WordAttempt] = ()


class Report(Struct):
    pupils: list[Pupil]
    lessons: list[Lesson]
    """The latest first."""
    rows: list[Row]
    """Pupil by pupil, the oldest first."""


def gather(
    engine: Engine, class_id: str, pupils: list[Pupil], under_way: list[MatchUnderWay], word_games: Collection[str]
) -> Report:
    with snapshot(engine) as connection:
        lessons = {row.id: Lesson(row.id, date(row.began_at)) for row in answer(connection, LessonsOfClass(class_id))}
        reader = _RowReader(connection, lessons, word_games)
        rows = [row for pupil in pupils for row in reader.rows_of(pupil.user.id, under_way)]
    return Report(pupils, list(lessons.values()), rows)


class _RowReader:
    def __init__(self, connection: Connection, lessons: Collection[str], word_games: Collection[str]) -> None:
        self._connection = connection
        self._lessons = lessons
        self._word_games = word_games
        self._users: dict[int, User] = {}
        self._words: dict[str, list[list[WordAttempt]]] = {}
        """By match and seat."""

    def rows_of(self, pupil: int, under_way: list[MatchUnderWay]) -> Iterable[Row]:
        # A match may have ended since the hall was asked, and is then in both.
        rows = {row.match: row for row in self._finished(pupil)}
        for id, game, players, lesson, began_at in under_way:
            if pupil in players and id not in rows:
                began, opponents = date(began_at) if began_at else None, self._opponents(pupil, players)
                rows[id] = Row(pupil, id, game, self._own(lesson), began, opponents, "playing")
        return rows.values()

    def _finished(self, pupil: int) -> Iterator[Row]:
        listed = listed_for(self._connection, pupil)
        self._read_words([each.match for each in listed if each.game in self._word_games])
        for each in listed:
            give_way()
            entries = each.summary()
            sheet = Scoresheet.of(entries)
            if sheet.started_at is None:
                continue
            words = self._words.get(each.match)
            yield Row(
                pupil=pupil,
                match=each.match,
                game=each.game,
                lesson=self._own(sheet.opened.lesson),
                began_at=date(sheet.started_at),
                opponents=self._opponents(pupil, sheet.players),
                result=each.result,
                seconds=None if sheet.setup.days else _seconds_played(sheet.started_at, entries, each.ended_at),
                words=words[sheet.players.index(pupil)] if words else (),
            )

    def _read_words(self, ids: list[str]) -> None:
        unread = [id for id in ids if id not in self._words]
        for some in batches(unread, MATCHES_A_READ):
            for match in archived_matches(self._connection, some):
                give_way()
                try:
                    self._words[match.id] = word_attempts(stored_record(match))
                except ValueError:
                    log.error("Match %s cannot be replayed, so a report lacks its words.", match.id)

    def _own(self, lesson: str | None) -> str | None:
        """A pupil who was moved brings matches from another class's lessons."""
        return lesson if lesson in self._lessons else None

    def _opponents(self, pupil: int, players: Iterable[int | None]) -> list[User]:
        others = [id for id in players if id is not None and id != pupil]
        if unread := [id for id in others if id > 0 and id not in self._users]:
            self._users |= {id: Person(user).user for id, user in stored_users(self._connection, unread).items()}
        return [computer(-id) if id < 0 else self._users[id] for id in others]


def _seconds_played(began_at: int, entries: list[Entry], ended_at: int) -> int:
    """The time for which a teacher had stopped the board does not count."""
    changes = [(began_at, False), *((each.at, each.paused) for each in entries if type(each) is Paused)]
    spells = pairwise([*changes, (ended_at, True)])
    return sum(max(0, until - since) for (since, paused), (until, _) in spells if not paused) // 1000
