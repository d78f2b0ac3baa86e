"""Tournaments, as the JSON of `hall/storage/tournaments.py`. The other columns are only for finding them."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import Any

from msgspec import DecodeError, json
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    ForeignKey,
    Integer,
    Table,
    Text,
    or_,
    select,
)

from playhall.hall.storage.desk import Appointment, DropAppointment
from playhall.hall.storage.read_requests import EntrantsOf, FinishedTournaments, TournamentWithId, UnfinishedTournaments
from playhall.hall.storage.tournaments import Board, Entrant, StoredTournament, TournamentRow
from playhall.store.declarations import answers, metadata, personal_data, stored_as_row, writes
from playhall.store.dialects import bytewise, storable
from playhall.store.statements import Statement, as_json, page_of
from playhall.store.tables.posts import notices_and_times

log = logging.getLogger(__name__)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("organiser_id", BigInteger, ForeignKey("users.id"), nullable=False),
    Column("status", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("ended_at", BigInteger, index=True),
    Column("head", Text, nullable=False),
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("user_id", BigInteger, ForeignKey("users.id"), index=True),
    Column("entrant", Text, nullable=False),
    Column("member", Text, index=True),
)

boards = Table(
    "boards",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("board", Text, nullable=False),
)

arbiters = Table(
    "arbiters",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id"), primary_key=True),
    Column("user_id", BigInteger, ForeignKey("users.id"), primary_key=True, index=True),
)


@writes(Appointment)
def _appoint(write: Appointment) -> Iterable[Statement]:
    insert = "INSERT INTO arbiters (tournament_id, user_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
    return [(insert, (write.tournament_id, write.user_id))]


@writes(DropAppointment)
def _dismiss(write: DropAppointment) -> Iterable[Statement]:
    return [("DELETE FROM arbiters WHERE tournament_id = ? AND user_id = ?", (write.tournament_id, write.user_id))]


@answers(UnfinishedTournaments)
def _unfinished(connection: Connection, request: UnfinishedTournaments) -> list[StoredTournament]:
    return _whole(connection, tournaments.c.ended_at.is_(None))


@answers(TournamentWithId)
def _with_id(connection: Connection, request: TournamentWithId) -> StoredTournament | None:
    return next(iter(_whole(connection, tournaments.c.id == request.id)), None) if storable(request.id) else None


@answers(FinishedTournaments)
def _finished(connection: Connection, request: FinishedTournaments) -> list[TournamentRow]:
    query = select(tournaments.c.head).where(tournaments.c.status == "finished")
    query = query.where(or_(tournaments.c.listed, _involves(request.viewer)))
    query = query.order_by(tournaments.c.ended_at.desc(), bytewise(connection, tournaments.c.id))
    return [json.decode(text, type=TournamentRow) for text in connection.scalars(page_of(query, request.page))]


@answers(EntrantsOf)
def _entrants_of(connection: Connection, request: EntrantsOf) -> list[Entrant]:
    wanted = or_(entrants.c.member == (request.member or ""), entrants.c.user_id == (request.user_id or 0))
    return [json.decode(text, type=Entrant) for text in connection.scalars(select(entrants.c.entrant).where(wanted))]


def entries_of_member(connection: Connection, member: str) -> list[dict[str, Any]]:
    """For a person's export."""
    own = {each.tournament: each for each in _entrants_of(connection, EntrantsOf(member))}
    return [_entry(each, own[id]) for id, each in tournaments_with_ids(connection, own).items()]


def tournaments_with_ids(connection: Connection, ids: Iterable[str]) -> dict[str, StoredTournament]:
    return {each.row.id: each for each in _whole(connection, tournaments.c.id.in_(set(ids)))}


def tournament_rows(connection: Connection) -> Iterator[TournamentRow]:
    """Every tournament's, but for any that is damaged."""
    for text in connection.scalars(select(tournaments.c.head)):
        with suppress(DecodeError):
            yield json.decode(text, type=TournamentRow)


def with_entrants_and_boards(connection: Connection, rows: Sequence[TournamentRow]) -> Iterator[StoredTournament]:
    """In two queries, and so without their posts and arbiters. One that is damaged is left out."""
    own_entrants, own_boards = (_texts_of(connection, text, rows) for text in (entrants.c.entrant, boards.c.board))
    for row in rows:
        with suppress(DecodeError):
            yield StoredTournament(
                row,
                [json.decode(text, type=Entrant) for text in own_entrants[row.id]],
                [json.decode(text, type=Board) for text in own_boards[row.id]],
            )


def _texts_of(connection: Connection, text: Column[str], rows: Sequence[TournamentRow]) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {row.id: [] for row in rows}
    owner = text.table.c.tournament_id
    for id, each in connection.execute(select(owner, text).where(owner.in_(texts))):
        texts[id].append(each)
    return texts


def tournament_names(connection: Connection, ids: Iterable[str] | None = None) -> dict[str, str]:
    """Of these tournaments, or of all."""
    query = select(tournaments.c.id, tournaments.c.head)
    rows = connection.execute(query if ids is None else query.where(tournaments.c.id.in_(set(ids))))
    return {id: json.decode(text, type=TournamentRow).settings.name for id, text in rows}


def _involves(user: int) -> ColumnElement[bool]:
    entered = select(entrants.c.tournament_id).where(entrants.c.user_id == user)
    appointed = select(arbiters.c.tournament_id).where(arbiters.c.user_id == user)
    return or_(tournaments.c.organiser_id == user, tournaments.c.id.in_(entered), tournaments.c.id.in_(appointed))


def _whole(connection: Connection, wanted: ColumnElement[bool]) -> list[StoredTournament]:
    found = []
    for id, row in connection.execute(select(tournaments.c.id, tournaments.c.head).where(wanted)).all():
        own_entrants, own_boards = (
            connection.scalars(select(text).where(text.table.c.tournament_id == id).order_by(text.table.c.number)).all()
            for text in (entrants.c.entrant, boards.c.board)
        )
        appointed = connection.scalars(select(arbiters.c.user_id).where(arbiters.c.tournament_id == id))
        try:
            found.append(
                StoredTournament(
                    json.decode(row, type=TournamentRow),
                    [json.decode(text, type=Entrant) for text in own_entrants],
                    [json.decode(text, type=Board) for text in own_boards],
                    posts=notices_and_times(connection, id),
                    arbiters=sorted(appointed),
                )
            )
        except DecodeError:
            log.error("Tournament %s has a damaged row. Its rows are kept as they are.", id)
    return sorted(found, key=lambda each: (each.row.created_at, each.row.id))


def _export(connection: Connection, user: int) -> dict[str, Any]:
    return {"tournaments": [_part_in(each, user) for each in _whole(connection, _involves(user))]}


def _part_in(tournament: StoredTournament, user: int) -> dict[str, Any]:
    row, entrant = tournament.row, next((each for each in tournament.entrants if each.user_id == user), None)
    part = _entry(tournament, entrant) | {"organiser": row.organiser == user, "muted": user in row.muted}
    return part | {"arbiter": True} if user in tournament.arbiters else part


def _entry(tournament: StoredTournament, entrant: Entrant | None) -> dict[str, Any]:
    own = entrant.number if entrant else 0
    details = {name: getattr(entrant, name) for name in ("club", "category", "federation_id") if entrant}
    return {
        "tournament": tournament.row.id,
        "name": tournament.row.settings.name,
        "status": entrant.status if entrant else None,
        **{name: value for name, value in details.items() if value},
        "boards": [
            {
                "round": board.round,
                "match": board.match,
                "points": board.points(own, tournament.row.settings.points) if board.result else None,
            }
            for board in tournament.boards
            if own in board.players
        ],
    }


stored_as_row(
    TournamentRow, tournaments, organiser_id=attrgetter("organiser"), listed=attrgetter("settings.listed"), head=as_json
)
stored_as_row(Entrant, entrants, tournament_id=attrgetter("tournament"), entrant=as_json)
stored_as_row(Board, boards, tournament_id=attrgetter("tournament"), board=as_json)
# They hold user ids, never a user's name.
personal_data(tournaments, erase=None, export=_export)
personal_data(entrants, erase=None, export=None)
personal_data(arbiters, erase="DELETE FROM arbiters WHERE user_id = ?", export=None)
