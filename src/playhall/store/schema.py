"""The tables as they are today. A change here needs a migration; a test compares the two."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

# SQLite keys its rows directly, with no second index, only by a column declared as INTEGER.
RowKey = BigInteger().with_variant(Integer(), "sqlite")

users = Table(
    "users",
    metadata,
    Column("id", RowKey, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("left_at", BigInteger, index=True),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("user_id", BigInteger, ForeignKey("users.id"), nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

# Live matches only. It has no index on match_id, which every move would pay for and only recovery would use.
journal = Table(
    "journal",
    metadata,
    Column("seq", RowKey, primary_key=True, autoincrement=False),
    Column("match_id", Text, nullable=False),
    Column("entry", Text, nullable=False),
)

archive = Table(
    "archive",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("reason", Text, nullable=False),
    Column("entries", Text, nullable=False),
)

# `player` is a user's id, or minus a computer player's level.
seats = Table(
    "seats",
    metadata,
    Column("match_id", Text, ForeignKey("archive.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", BigInteger, nullable=False),
    Column("won", Boolean, nullable=False),
    Index("ix_seats_player", "player"),
)
