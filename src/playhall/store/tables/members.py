"""The club's members, and those who keep their list."""

from collections.abc import Iterator
from typing import Any

from msgspec import json, to_builtins
from sqlalchemy import BigInteger, Column, Connection, ForeignKey, Table, Text, select

from playhall.hall.storage.members import DropKeeper, DropMember, Keeper, Member
from playhall.hall.storage.read_requests import AllMembers, KeeperIds
from playhall.store.declarations import answers, metadata, personal_data, stored_as_row, writes
from playhall.store.statements import Statement, as_json
from playhall.store.tables.tournaments import entries_of_member

members = Table(
    "members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("user_id", BigInteger, ForeignKey("users.id"), index=True),
    Column("data", Text, nullable=False),
)

member_keepers = Table(
    "member_keepers",
    metadata,
    Column("user_id", BigInteger, ForeignKey("users.id"), primary_key=True, autoincrement=False),
    Column("data", Text, nullable=False),
)


@writes(DropMember)
def _drop(write: DropMember) -> Iterator[Statement]:
    yield "DELETE FROM members WHERE id = ?", (write.id,)


@writes(DropKeeper)
def _drop_keeper(write: DropKeeper) -> Iterator[Statement]:
    yield "DELETE FROM member_keepers WHERE user_id = ?", (write.user_id,)


@answers(AllMembers)
def _all(connection: Connection, request: AllMembers) -> list[Member]:
    return [json.decode(data, type=Member) for data in connection.scalars(select(members.c.data))]


@answers(KeeperIds)
def _keepers(connection: Connection, request: KeeperIds) -> list[int]:
    return list(connection.scalars(select(member_keepers.c.user_id)))


def _export(connection: Connection, user: int) -> dict[str, Any]:
    data = connection.scalar(select(members.c.data).where(members.c.user_id == user))
    if data is None:
        return {}
    member = json.decode(data, type=Member)
    return {"club_member": to_builtins(member) | {"tournaments": entries_of_member(connection, member.id)}}


def _export_keeper(connection: Connection, user: int) -> dict[str, Any]:
    return {"keeps_members": True} if user in _keepers(connection, KeeperIds()) else {}


stored_as_row(Member, members, data=as_json)
stored_as_row(Keeper, member_keepers, data=as_json)
personal_data(members, erase="DELETE FROM members WHERE user_id = ?", export=_export)
personal_data(member_keepers, erase="DELETE FROM member_keepers WHERE user_id = ?", export=_export_keeper)
