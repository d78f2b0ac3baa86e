"""The open challenges to slow matches."""

from collections.abc import Iterator
from typing import Any

from msgspec import json
from msgspec.structs import replace
from sqlalchemy import BigInteger, Boolean, Column, ColumnElement, Connection, ForeignKey, Integer, Table, Text

from playhall.hall.storage.challenges import ChallengeRow, DropChallenge
from playhall.hall.storage.entries import Setup
from playhall.hall.storage.read_requests import OpenChallenges
from playhall.store.declarations import answers, metadata, personal_data, stored_as_row, writes
from playhall.store.statements import Statement, as_json

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("sender_id", BigInteger, ForeignKey("users.id"), nullable=False, index=True),
    Column("receiver_id", BigInteger, ForeignKey("users.id"), nullable=False, index=True),
    Column("setup", Text, nullable=False),
    Column("sender_seat", Integer, nullable=False),
    Column("seats_chosen", Boolean, nullable=False),
    Column("expires", BigInteger, nullable=False),
)

_decode_setup = json.Decoder(Setup).decode


@writes(DropChallenge)
def _drop(write: DropChallenge) -> Iterator[Statement]:
    yield "DELETE FROM challenges WHERE id = ?", (write.id,)


@answers(OpenChallenges)
def _open(connection: Connection, request: OpenChallenges) -> list[ChallengeRow]:
    return _rows(connection)


def _rows(connection: Connection, *conditions: ColumnElement[bool]) -> list[ChallengeRow]:
    rows = connection.execute(challenges.select().where(*conditions).order_by(challenges.c.expires))
    return [replace(ChallengeRow(*row), setup=_decode_setup(row.setup)) for row in rows]


def _export(connection: Connection, user: int) -> dict[str, Any]:
    own = _rows(connection, (challenges.c.sender_id == user) | (challenges.c.receiver_id == user))
    return {
        "challenges": [
            {"from": each.sender_id, "to": each.receiver_id, "game": each.setup.game, "days": each.setup.days}
            for each in own
        ]
    }


stored_as_row(ChallengeRow, challenges, setup=lambda row: as_json(row.setup))
personal_data(challenges, erase="DELETE FROM challenges WHERE ? IN (sender_id, receiver_id)", export=_export)
