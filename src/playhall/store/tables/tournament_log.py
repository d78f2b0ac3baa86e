"""Each tournament's log. It has a fixed number of slots, so a new line takes the place of the oldest."""

from typing import Any

from msgspec import json
from sqlalchemy import BigInteger, Column, Connection, ForeignKey, Integer, Table, Text, select

from playhall.hall.storage.dates import date
from playhall.hall.storage.desk import LOG_LINES, LogLine
from playhall.hall.storage.read_requests import TournamentLogPage
from playhall.store.declarations import answers, metadata, personal_data, stored_as_row
from playhall.store.statements import as_json, page_of

tournament_log = Table(
    "tournament_log",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id"), primary_key=True),
    Column("slot", Integer, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("by_id", BigInteger, ForeignKey("users.id"), nullable=False, index=True),
    Column("line", Text, nullable=False),
)


@answers(TournamentLogPage)
def _page(connection: Connection, request: TournamentLogPage) -> list[LogLine]:
    query = select(tournament_log.c.line).where(tournament_log.c.tournament_id == request.tournament)
    query = page_of(query.order_by(tournament_log.c.number.desc()), request.page)
    return [json.decode(text, type=LogLine) for text in connection.scalars(query)]


def _export(connection: Connection, user: int) -> dict[str, Any]:
    texts = connection.scalars(select(tournament_log.c.line).where(tournament_log.c.by_id == user))
    lines = sorted((json.decode(text, type=LogLine) for text in texts), key=lambda x: (x.tournament_id, x.number))
    changes = [{"tournament": each.tournament_id, "at": date(each.at), "action": each.action} for each in lines]
    return {"tournament_changes": changes}


stored_as_row(LogLine, tournament_log, slot=lambda line: line.number % LOG_LINES, line=as_json)
# It holds user ids, never a user's name.
personal_data(tournament_log, erase=None, export=_export)
