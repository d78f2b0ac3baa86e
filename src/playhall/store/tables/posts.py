"""Tournaments' notices, and the messages and proposed times of leagues' pairings."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Connection, ForeignKey, Integer, Table, Text, or_

from playhall.hall.storage.dates import date
from playhall.hall.storage.posts import MESSAGES_KEPT, DropPost, Post, TrimMessages
from playhall.hall.storage.read_requests import MessagesAtBoard
from playhall.store.declarations import RowKey, answers, metadata, personal_data, stored_as_row, writes
from playhall.store.statements import Statement, having, rows_as

posts = Table(
    "posts",
    metadata,
    Column("seq", RowKey, primary_key=True, autoincrement=False),
    Column("tournament_id", Text, ForeignKey("tournaments.id"), nullable=False, index=True),
    Column("user_id", BigInteger, ForeignKey("users.id"), nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
    Column("text", Text, nullable=False),
    Column("board", Integer),
    Column("recipient", Integer),
    Column("proposed", BigInteger),
    Column("accepted", Boolean, nullable=False),
)


@writes(DropPost)
def _drop(write: DropPost) -> Iterator[Statement]:
    yield "DELETE FROM posts WHERE seq = ?", (write.seq,)


@writes(TrimMessages)
def _trim(write: TrimMessages) -> Iterator[Statement]:
    own = "tournament_id = ? AND board = ? AND user_id = ? AND proposed IS NULL"
    key = write.tournament_id, write.board, write.user_id
    first_too_many = f"SELECT seq FROM posts WHERE {own} ORDER BY seq DESC LIMIT 1 OFFSET ?"
    yield f"DELETE FROM posts WHERE {own} AND seq <= ({first_too_many})", (*key, *key, MESSAGES_KEPT)


@answers(MessagesAtBoard)
def _messages_at_board(connection: Connection, request: MessagesAtBoard) -> list[Post]:
    query = posts.select().where(posts.c.tournament_id == request.tournament, posts.c.board == request.board)
    return rows_as(connection, Post, query.where(posts.c.proposed.is_(None)).order_by(posts.c.seq))


def notices_and_times(connection: Connection, tournament: str) -> list[Post]:
    query = posts.select().where(posts.c.tournament_id == tournament)
    query = query.where(or_(posts.c.board.is_(None), posts.c.proposed.is_not(None)))
    return rows_as(connection, Post, query.order_by(posts.c.seq))


def _export(connection: Connection, user: int) -> dict[str, Any]:
    return {"tournament_posts": [_exported(post) for post in having(connection, Post, posts.c.user_id, [user])]}


def _exported(post: Post) -> dict[str, Any]:
    place = {"at": date(post.at), "tournament": post.tournament_id, "board": post.board}
    if post.proposed is None:
        return place | {"text": post.text}
    return place | {"proposed": date(post.proposed), "accepted": post.accepted}


stored_as_row(Post, posts)
personal_data(posts, erase="DELETE FROM posts WHERE user_id = ?", export=_export)
