"""What has happened to each person lately."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Connection, ForeignKey, Integer, Table, Text

from playhall.hall.storage.dates import date
from playhall.hall.storage.news import MOST_ITEMS, DropNews, MarkNewsRead, NewsRow, StoredNews, TrimNews
from playhall.hall.storage.read_requests import NewsOf
from playhall.store.declarations import RowKey, answers, metadata, personal_data, stored_as_row, writes
from playhall.store.statements import Statement, having
from playhall.store.tables.tournaments import tournament_names

news = Table(
    "news",
    metadata,
    Column("seq", RowKey, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, ForeignKey("users.id"), nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("other_id", BigInteger, ForeignKey("users.id")),
    Column("result", Text),
    Column("reason", Text),
    Column("round", Integer),
    Column("read", Boolean, nullable=False),
    Column("at", BigInteger, nullable=False, index=True),
)


@writes(MarkNewsRead)
def _mark_read(write: MarkNewsRead) -> Iterator[Statement]:
    unread = 'UPDATE news SET "read" = TRUE WHERE user_id = ? AND NOT "read"'
    if write.subject is None:
        yield unread, (write.user_id,)
    else:
        yield f"{unread} AND subject = ?", (write.user_id, write.subject)


@writes(DropNews)
def _drop(write: DropNews) -> Iterator[Statement]:
    yield "DELETE FROM news WHERE user_id = ? AND kind = ? AND subject = ?", (write.user_id, write.kind, write.subject)


@writes(TrimNews)
def _trim(write: TrimNews) -> Iterator[Statement]:
    first_too_many = "SELECT seq FROM news WHERE user_id = ? ORDER BY seq DESC LIMIT 1 OFFSET ?"
    yield (
        f"DELETE FROM news WHERE user_id = ? AND seq <= ({first_too_many})",
        (write.user_id, write.user_id, MOST_ITEMS),
    )
    yield "DELETE FROM news WHERE at < ?", (write.before,)


@answers(NewsOf)
def _news_of(connection: Connection, request: NewsOf) -> StoredNews:
    rows = list(having(connection, NewsRow, news.c.user_id, [request.user]))[::-1]
    tournaments = [row.tournament for row in rows if row.round is not None]
    return StoredNews(rows, tournament_names(connection, tournaments) if tournaments else {})


def _export(connection: Connection, user: int) -> dict[str, Any]:
    return {"news": [_exported(row) for row in having(connection, NewsRow, news.c.user_id, [user])]}


def _exported(row: NewsRow) -> dict[str, Any]:
    details = {
        "user": row.other_id,
        "result": row.result,
        "reason": row.reason,
        "round": row.round,
    }
    always = {"at": date(row.at), "kind": row.kind, "subject": row.subject, "game": row.game, "read": row.read}
    return always | {name: value for name, value in details.items() if value is not None}


stored_as_row(NewsRow, news)
personal_data(news, erase="DELETE FROM news WHERE user_id = ?", export=_export)
