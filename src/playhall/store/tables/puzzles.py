"""The hall's own puzzles, the ratings of puzzles and of solvers, and each person's first attempt at each puzzle."""

from collections.abc import Iterator
from typing import Any

from msgspec import json
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    false,
    select,
)

from playhall.hall.storage.dates import date
from playhall.hall.storage.puzzle_requests import (
    AttemptsAt,
    FailedAttempts,
    PuzzlesMadeBy,
    PuzzlesOfGame,
    PuzzlesWithIds,
    SolverRatingOf,
    StoredPuzzles,
)
from playhall.hall.storage.puzzles import (
    DropPuzzle,
    PuzzleAttempt,
    PuzzleRating,
    PuzzleRow,
    ReassignAttempts,
    SolverRating,
)
from playhall.store.declarations import answers, metadata, personal_data, stored_as_row, writes
from playhall.store.dialects import bytewise, storable
from playhall.store.statements import Statement, as_json, having, page_of, rows_as


def _strength() -> list[Column[float]]:
    return [Column(name, Double, nullable=False) for name in ("rating", "deviation", "volatility")]


puzzles = Table(
    "puzzles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("maker_id", BigInteger, ForeignKey("users.id"), index=True),
    Column("data", Text, nullable=False),
)

# Of shipped puzzles too, once they have been attempted.
puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("game", Text, primary_key=True),
    Column("puzzle_id", Text, primary_key=True),
    *_strength(),
)

solver_ratings = Table(
    "solver_ratings",
    metadata,
    Column("user_id", BigInteger, ForeignKey("users.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    *_strength(),
    Column("played", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
)

attempts = Table(
    "puzzle_attempts",
    metadata,
    Column("user_id", BigInteger, ForeignKey("users.id"), primary_key=True),
    Column("puzzle_id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("solved", Boolean, nullable=False),
    Column("solved_later", Boolean, nullable=False),
    Column("change", Integer),
    Column("at", BigInteger, nullable=False),
    Index("ix_puzzle_attempts_by_result", "user_id", "game", "solved", "at"),
)


@writes(DropPuzzle)
def _drop(write: DropPuzzle) -> Iterator[Statement]:
    yield "DELETE FROM puzzles WHERE id = ?", (write.id,)
    yield "DELETE FROM puzzle_ratings WHERE game = ? AND puzzle_id = ?", (write.game, write.id)


@writes(ReassignAttempts)
def _reassign(write: ReassignAttempts) -> Iterator[Statement]:
    for table, key in ("puzzle_attempts", "puzzle_id"), ("solver_ratings", "game"):
        own = f"SELECT {key} FROM {table} WHERE user_id = ?"
        yield (
            f"UPDATE {table} SET user_id = ? WHERE user_id = ? AND {key} NOT IN ({own})",
            (write.to_id, write.from_id, write.to_id),
        )


@answers(PuzzlesOfGame)
def _of_game(connection: Connection, request: PuzzlesOfGame) -> StoredPuzzles:
    found = _rows(connection, puzzles.c.game == request.game, puzzles.c.maker_id.is_(None))
    return StoredPuzzles(found, list(having(connection, PuzzleRating, puzzle_ratings.c.game, [request.game])))


@answers(PuzzlesWithIds)
def _with_ids(connection: Connection, request: PuzzlesWithIds) -> list[PuzzleRow]:
    return _rows(connection, puzzles.c.id.in_(list(filter(storable, request.ids))))


@answers(PuzzlesMadeBy)
def _made_by(connection: Connection, request: PuzzlesMadeBy) -> list[PuzzleRow]:
    return _rows(connection, puzzles.c.maker_id == request.user)


def _rows(connection: Connection, *conditions: ColumnElement[bool]) -> list[PuzzleRow]:
    rows = (json.decode(data, type=PuzzleRow) for data in connection.scalars(select(puzzles.c.data).where(*conditions)))
    return sorted(rows, key=lambda row: (row.at, row.id), reverse=True)


@answers(SolverRatingOf)
def _rating_of(connection: Connection, request: SolverRatingOf) -> SolverRating | None:
    own = solver_ratings.c.user_id == request.user, solver_ratings.c.game == request.game
    return next(iter(rows_as(connection, SolverRating, solver_ratings.select().where(*own))), None)


@answers(AttemptsAt)
def _attempts_at(connection: Connection, request: AttemptsAt) -> list[PuzzleAttempt]:
    wanted = attempts.c.user_id.in_(request.users), attempts.c.puzzle_id.in_(request.puzzles)
    return rows_as(connection, PuzzleAttempt, attempts.select().where(*wanted))


@answers(FailedAttempts)
def _failed(connection: Connection, request: FailedAttempts) -> list[PuzzleAttempt]:
    own = attempts.c.user_id == request.user, attempts.c.game == request.game, attempts.c.solved == false()
    query = attempts.select().where(*own).order_by(attempts.c.at.desc(), bytewise(connection, attempts.c.puzzle_id))
    return rows_as(connection, PuzzleAttempt, page_of(query, request.page))


def _export_made(connection: Connection, user: int) -> dict[str, Any]:
    rows = _made_by(connection, PuzzlesMadeBy(user))
    return {"puzzles_made": [{"at": date(row.at), "puzzle": row.puzzle} for row in rows]}


def _export_ratings(connection: Connection, user: int) -> dict[str, Any]:
    rows = having(connection, SolverRating, solver_ratings.c.user_id, [user])
    return {"puzzle_ratings": {row.game: {"rating": round(row.rating), "played": row.played} for row in rows}}


def _export_attempts(connection: Connection, user: int) -> dict[str, Any]:
    return {
        "puzzle_attempts": [
            {"at": date(row.at), "game": row.game, "puzzle": row.puzzle_id, "change": row.change}
            | {"solved": row.solved, "solved_later": row.solved_later}
            for row in having(connection, PuzzleAttempt, attempts.c.user_id, [user])
        ]
    }


stored_as_row(PuzzleRow, puzzles, data=as_json)
stored_as_row(PuzzleRating, puzzle_ratings)
stored_as_row(SolverRating, solver_ratings)
stored_as_row(PuzzleAttempt, attempts)
personal_data(puzzles, erase="DELETE FROM puzzles WHERE maker_id = ?", export=_export_made)
personal_data(solver_ratings, erase="DELETE FROM solver_ratings WHERE user_id = ?", export=_export_ratings)
personal_data(attempts, erase="DELETE FROM puzzle_attempts WHERE user_id = ?", export=_export_attempts)
