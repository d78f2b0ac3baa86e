"""The commands of homework. It is read from the store whenever it is wanted, and memory holds none."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from playhall.hall.classes.registry import Classes
from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.outbox import SendEach
from playhall.hall.homework.choosing import drawn
from playhall.hall.people.person import Person, Session
from playhall.hall.puzzles.catalogue import Catalogue
from playhall.hall.storage.dates import DAY_MS, date, stored_date
from playhall.hall.storage.homework import (
    ChangeDueDate,
    DropHomework,
    HomeworkItem,
    HomeworkRow,
    HomeworkWrite,
    ItemDone,
    StoredHomework,
)
from playhall.hall.storage.puzzle_requests import PuzzlesMadeBy
from playhall.hall.storage.read_requests import HomeworkOf, StudyWithId
from playhall.protocol import Refused
from playhall.protocol import homework as protocol
from playhall.protocol.events import HomeworkChanged
from playhall.puzzles import Puzzle

MOST_HOMEWORK = 200
"""For each class."""
MOST_DAYS_AHEAD = 366


class Homework:
    def __init__(self, context: Context, classes: Classes, catalogue: Catalogue) -> None:
        self._context = context
        self._classes = classes
        self._catalogue = catalogue

    @handles(protocol.ProposePuzzles)
    def propose(self, session: Session, command: protocol.ProposePuzzles, now: Millis) -> protocol.ProposedPuzzles:
        school_class = self._classes.taught(command.class_, session.person)
        self._require_game(school_class, command.game)
        if command.own:
            made = self._context.read(PuzzlesMadeBy(session.person.id))
            chosen = [(row.id, row.puzzle) for row in made if row.game == command.game]
        else:
            set_before = {item for each in self._read(school_class) for item in each.items}
            chosen = [(each.id, each) for each in drawn(command, set_before, self._context.rng)]
        return protocol.ProposedPuzzles([self._proposed(id, puzzle) for id, puzzle in chosen])

    @handles(protocol.SetHomework)
    def assign(self, session: Session, command: protocol.SetHomework, now: Millis) -> protocol.HomeworkSet:
        school_class = self._classes.taught(command.class_, session.person)
        due_at = self._checked_date(command.due_at)
        if command.study is None:
            game, items = self._game_of(command.puzzles, school_class, session.person), command.puzzles
        elif command.puzzles:
            raise Refused.because("bad_request", "bad_homework", limit=protocol.MOST_PUZZLES)
        else:
            game, items = None, self._chapters(command.study, school_class)
        if len(self._read(school_class)) >= MOST_HOMEWORK:
            raise Refused.because("forbidden", "too_much_homework", limit=MOST_HOMEWORK)
        id, today = self._context.unguessable(10), self._context.calendar()
        listed = (HomeworkItem(id, item, school_class.id, place) for place, item in enumerate(dict.fromkeys(items)))
        self._write(school_class, HomeworkRow(id, school_class.id, today, due_at, game, command.study), *listed)
        return protocol.HomeworkSet(id)

    @handles(protocol.ChangeHomework)
    def change(self, session: Session, command: protocol.ChangeHomework, now: Millis) -> None:
        school_class = self._having(command, session.person)
        self._write(school_class, ChangeDueDate(command.homework, self._checked_date(command.due_at)))

    @handles(protocol.DeleteHomework)
    def delete(self, session: Session, command: protocol.DeleteHomework, now: Millis) -> None:
        self._write(self._having(command, session.person), DropHomework(command.homework))

    @handles(protocol.Homework)
    def list_all(self, session: Session, command: protocol.Homework, now: Millis) -> protocol.ListedHomework:
        own = session.person.school_class
        if own and own.id == command.class_:
            return protocol.ListedHomework(self._for_pupil(own, session.person.id))
        stored, today = self._read(self._classes.taught(command.class_, session.person)), self._context.calendar()
        return protocol.ListedHomework([_listed(each, today > each.row.due_at) for each in stored])

    def puzzle_ended(self, person: Person, puzzle: str, solved: bool) -> None:
        self._done(person, puzzle, "right" if solved else "wrong")

    def chapter_opened(self, person: Person, chapter: str) -> None:
        self._done(person, chapter, "opened")

    def _done(self, person: Person, item: str, result: str) -> None:
        if own := person.school_class:
            self._context.outbox.writes.append(ItemDone(own.id, person.id, item, result, self._context.calendar()))

    def _for_pupil(self, school_class: SchoolClass, pupil: int) -> list[protocol.ListedAssignment]:
        """What is finished stays until a day after it was both finished and due."""
        today, joined_at = self._context.calendar(), school_class.pupils[pupil].joined_at
        return [
            _listed(each, each.is_late(pupil, today), left=each.left(pupil))
            for each in self._read(school_class, [pupil])
            if each.items and each.is_owed(joined_at)
            if today < max(each.finished_at(pupil) or today, each.row.due_at) + DAY_MS
        ]

    def _read(self, school_class: SchoolClass, pupils: Iterable[int] = ()) -> list[StoredHomework]:
        return self._context.read(homework_request(school_class, pupils))

    def _write(self, school_class: SchoolClass, *writes: HomeworkWrite) -> None:
        self._context.outbox.writes += writes
        self._context.outbox.deliveries.append(SendEach(list(school_class.followers), HomeworkChanged(school_class.id)))

    def _having(self, command: protocol.ChangeHomework | protocol.DeleteHomework, teacher: Person) -> SchoolClass:
        school_class = self._classes.taught(command.class_, teacher)
        if all(each.row.id != command.homework for each in self._read(school_class)):
            raise Refused.because("not_found", "unknown_homework")
        return school_class

    def _checked_date(self, moment: datetime) -> int:
        due_at = stored_date(moment)
        if not 0 < due_at - self._context.calendar() <= MOST_DAYS_AHEAD * DAY_MS:
            raise Refused.because("bad_request", "bad_due_date")
        return due_at

    def _require_game(self, school_class: SchoolClass, game: str) -> None:
        self._catalogue.of_game(game)
        if school_class.row.games is not None and game not in school_class.row.games:
            raise Refused.because("forbidden", "game_not_chosen")

    def _game_of(self, ids: Sequence[str], school_class: SchoolClass, teacher: Person) -> str:
        if not 0 < len(ids) <= protocol.MOST_PUZZLES:
            raise Refused.because("bad_request", "bad_homework", limit=protocol.MOST_PUZZLES)
        rows = self._catalogue.visible(ids, teacher).values()
        if {row.id for row in rows if row.is_shipped or school_class.is_taught_by(row.maker_id or 0)} != set(ids):
            raise Refused.because("not_found", "unknown_puzzle")
        game, *others = {row.game for row in rows}
        if others:
            raise Refused.because("bad_request", "bad_homework", limit=protocol.MOST_PUZZLES)
        self._require_game(school_class, game)
        return game

    def _chapters(self, id: str, school_class: SchoolClass) -> tuple[str, ...]:
        study = self._context.read(StudyWithId(id))
        if not (study and study.chapters and school_class.is_taught_by(study.row.user_id)) or not (
            study.row.class_id == school_class.id or study.row.access in ("link", "public")
        ):
            raise Refused.because("forbidden", "study_not_shared")
        return tuple(each.id for each in study.chapters)

    def _proposed(self, id: str, puzzle: Puzzle) -> protocol.ProposedPuzzle:
        game = self._context.games[puzzle.game]
        state = game.start(position=puzzle.position)
        return protocol.ProposedPuzzle(id, game.to_move(state)[0], game.view(state, None), len(puzzle.solution[::2]))


def homework_request(school_class: SchoolClass, pupils: Iterable[int]) -> HomeworkOf:
    teachers = tuple(sorted(filter(school_class.is_taught_by, school_class.teachers)))
    return HomeworkOf(school_class.id, teachers, tuple(sorted(pupils)))


def _listed(stored: StoredHomework, late: bool, left: list[str] | None = None) -> protocol.ListedAssignment:
    row = stored.row
    return protocol.ListedAssignment(
        row.id, date(row.due_at), row.game, row.study, stored.name, stored.items, late, left
    )
