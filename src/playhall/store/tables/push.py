"""Subscriptions to Web Push. One goes with its token, in `people.py`."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from msgspec.structs import asdict
from sqlalchemy import BigInteger, Column, Connection, ForeignKey, Table, Text

from playhall.hall.storage.dates import date
from playhall.hall.storage.read_requests import PushSubscriptionsOf
from playhall.hall.storage.writes import FOREVER, DropAllPushSubscriptions, DropPushSubscription, PushSubscription
from playhall.store.declarations import answers, metadata, personal_data, writes
from playhall.store.statements import Statement, having, put, rows_as
from playhall.store.tables.people import users

MOST_SUBSCRIPTIONS = 10
"""For one person. Another takes the place of the one that was renewed longest ago."""

subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("endpoint", Text, primary_key=True),
    Column("user_id", BigInteger, ForeignKey("users.id"), nullable=False, index=True),
    Column("token", Text, nullable=False, index=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("hall_host", Text, nullable=False),
    Column("renewed_at", BigInteger, nullable=False),
)


@writes(PushSubscription)
def _subscribe(write: PushSubscription) -> Iterator[Statement]:
    yield "DELETE FROM push_subscriptions WHERE token = ? OR endpoint = ?", (write.token, write.endpoint)
    yield (
        "DELETE FROM push_subscriptions WHERE user_id = ? AND endpoint NOT IN"
        " (SELECT endpoint FROM push_subscriptions WHERE user_id = ? ORDER BY renewed_at DESC LIMIT ?)",
        (write.user_id, write.user_id, MOST_SUBSCRIPTIONS - 1),
    )
    yield put(subscriptions, **asdict(write))


@writes(DropPushSubscription)
def _drop(write: DropPushSubscription) -> Iterator[Statement]:
    yield "DELETE FROM push_subscriptions WHERE user_id = ? AND endpoint = ?", (write.user_id, write.endpoint)


@writes(DropAllPushSubscriptions)
def _drop_all(write: DropAllPushSubscriptions) -> Iterator[Statement]:
    yield "DELETE FROM push_subscriptions", ()


@answers(PushSubscriptionsOf)
def _of_user(connection: Connection, request: PushSubscriptionsOf) -> list[PushSubscription]:
    query = subscriptions.select().join(users).where(users.c.id == request.user, users.c.barred_until < FOREVER)
    return rows_as(connection, PushSubscription, query)


def _export(connection: Connection, user: int) -> dict[str, Any]:
    """Without the address and the keys, which are secrets of the browser's."""
    listed = [
        {"service": urlsplit(each.endpoint).hostname, "language": each.language, "renewed_at": date(each.renewed_at)}
        for each in having(connection, PushSubscription, subscriptions.c.user_id, [user])
    ]
    return {"push_subscriptions": listed}


personal_data(subscriptions, erase="DELETE FROM push_subscriptions WHERE user_id = ?", export=_export)
