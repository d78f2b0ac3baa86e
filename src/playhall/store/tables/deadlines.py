"""The clock of dated deadlines, and people's holidays."""

from typing import Any

from msgspec import json
from sqlalchemy import BigInteger, Column, Connection, ForeignKey, Integer, Table, Text, select

from playhall.hall.storage.dates import date
from playhall.hall.storage.deadlines import DeadlineReckoning, Holiday, TakenHolidays
from playhall.hall.storage.read_requests import AllHolidays, SavedReckoning
from playhall.store.declarations import answers, metadata, personal_data, stored_as_row
from playhall.store.statements import as_json

# One row, as JSON.
deadline_clock = Table(
    "deadline_clock",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("reckoning", Text, nullable=False),
)

holidays = Table(
    "holidays",
    metadata,
    Column("user_id", BigInteger, ForeignKey("users.id"), primary_key=True, autoincrement=False),
    Column("taken", Text, nullable=False),
)


@answers(SavedReckoning)
def _saved_reckoning(connection: Connection, request: SavedReckoning) -> DeadlineReckoning | None:
    text = connection.scalar(select(deadline_clock.c.reckoning))
    return json.decode(text, type=DeadlineReckoning) if text else None


@answers(AllHolidays)
def _all_holidays(connection: Connection, request: AllHolidays) -> list[TakenHolidays]:
    rows = connection.execute(holidays.select().order_by(holidays.c.user_id))
    return [TakenHolidays(user_id, _decoded(taken)) for user_id, taken in rows]


def _export(connection: Connection, user: int) -> dict[str, Any]:
    taken = _decoded(connection.scalar(select(holidays.c.taken).where(holidays.c.user_id == user)) or "[]")
    spans = [{"from": date(each.began_on), "until": date(each.began_on + each.ends - each.begins)} for each in taken]
    return {"holidays": spans}


def _decoded(taken: str) -> tuple[Holiday, ...]:
    return json.decode(taken, type=tuple[Holiday, ...])


stored_as_row(DeadlineReckoning, deadline_clock, id=lambda reckoning: 1, reckoning=as_json)
stored_as_row(TakenHolidays, holidays, taken=lambda write: as_json(write.holidays))
personal_data(holidays, erase="DELETE FROM holidays WHERE user_id = ?", export=_export)
