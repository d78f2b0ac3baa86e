"""A report as JSON and as CSV. Each is written a row at a time, so that the event loop can run in between."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from msgspec import Raw, json

from playhall.server.core.giving_way import give_way
from playhall.server.http.csv_file import as_text, csv_bytes
from playhall.server.http.report.gathering import Report, Row

_COLUMNS = (
    *("pupil", "lesson_utc", "began_utc", "game", "opponents", "result", "seconds"),
    *("words_right", "words_wrong", "misspellings", "replay"),
)


def report_json(report: Report) -> bytes:
    rows = [Raw(json.encode(row)) for row in _giving_way(report.rows)]
    return json.encode({"pupils": report.pupils, "lessons": report.lessons, "rows": rows})


def report_csv(report: Report, hall_url: str) -> bytes:
    return csv_bytes(_table(report, hall_url))


def _table(report: Report, hall_url: str) -> Iterator[Iterable[object]]:
    names = {pupil.user.id: pupil.name for pupil in report.pupils}
    lessons: dict[str | None, datetime] = {each.lesson: each.began_at for each in report.lessons}
    yield _COLUMNS
    for row in _giving_way(report.rows):
        misspelt = (f"{each.word}: {', '.join(each.misspellings)}" for each in row.words if each.misspellings)
        yield (
            as_text(names[row.pupil]),
            spreadsheet_moment(lessons.get(row.lesson)),
            spreadsheet_moment(row.began_at),
            row.game,
            as_text(", ".join(names.get(each.id, each.name) for each in row.opponents)),
            row.result,
            row.seconds,
            as_text(", ".join(each.word for each in row.words if each.correct)),
            as_text(", ".join(each.word for each in row.words if not each.correct)),
            as_text(" | ".join(misspelt)),
            f"{hall_url}/#/{'match' if row.result == 'playing' else 'replay'}/{row.match}",
        )


def spreadsheet_moment(moment: datetime | None) -> str | None:
    """As a spreadsheet reads a date, which is with no zone."""
    return None if moment is None else f"{moment:%Y-%m-%d %H:%M:%S}"


def _giving_way(rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        give_way()
        yield row
