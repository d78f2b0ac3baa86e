"""The report of a class's homework, and its files. It reads the store, so it is for a thread."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from msgspec import Raw, Struct, json
from sqlalchemy import Engine

from playhall.hall.storage.classes import PupilRow
from playhall.hall.storage.dates import date
from playhall.hall.storage.homework import StoredHomework
from playhall.hall.storage.read_requests import HomeworkOf
from playhall.protocol.homework import Assignment
from playhall.server.core.giving_way import give_way
from playhall.server.http.csv_file import as_text, csv_bytes
from playhall.server.http.report.files import spreadsheet_moment
from playhall.store.dialects import snapshot
from playhall.store.reads import answer

_COLUMNS = (
    *("pupil", "homework", "due_utc", "finished_utc", "late"),
    *("items", "done", "right_first_time", "corrected", "wrong_puzzles"),
)


class Work(Struct, gc=False):
    """One pupil's. `results` has an entry for each item, which is None until it is done."""

    pupil: int
    results: list[str | None]
    finished_at: datetime | None
    late: bool


class Reported(Assignment, frozen=True):
    work: list[Work]
    """Of the pupils who owe it."""


def gather_homework(engine: Engine, request: HomeworkOf, pupils: list[PupilRow], today: int) -> Iterator[Reported]:
    """The last to be due comes first."""
    with snapshot(engine) as connection:
        stored = answer(connection, request)
    for each in reversed(stored):
        give_way()
        row = each.row
        work = [_work(each, pupil.user_id, today) for pupil in pupils if each.is_owed(pupil.joined_at)]
        yield Reported(row.id, date(row.due_at), row.game, row.study, each.name, each.items, work)


def homework_json(report: Iterable[Reported]) -> bytes:
    return json.encode({"homework": [Raw(json.encode(each)) for each in report]})


def homework_csv(report: Iterable[Reported], pupils: list[PupilRow], hall_url: str) -> bytes:
    return csv_bytes(_table(report, {pupil.user_id: pupil.name for pupil in pupils}, hall_url))


def _work(stored: StoredHomework, pupil: int, today: int) -> Work:
    done, finished_at = stored.done.get(pupil, {}), stored.finished_at(pupil)
    results = [done[item][0] if item in done else None for item in stored.items]
    return Work(pupil, results, date(finished_at) if finished_at else None, stored.is_late(pupil, today))


def _table(report: Iterable[Reported], names: dict[int, str], hall_url: str) -> Iterator[Iterable[object]]:
    yield _COLUMNS
    for each in report:
        for work in each.work if each.items else ():
            results = work.results
            wrong = (item for item, result in zip(each.items, results, strict=True) if result in ("wrong", "corrected"))
            yield (
                as_text(names[work.pupil]),
                each.game or as_text(each.name or ""),
                spreadsheet_moment(each.due_at),
                spreadsheet_moment(work.finished_at),
                "yes" if work.late else "no",
                len(results),
                len(results) - results.count(None),
                *(results.count(result) if each.game else None for result in ("right", "corrected")),
                " ".join(f"{hall_url}/#/puzzle/{item}" for item in wrong),
            )
