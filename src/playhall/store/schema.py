"""The tables as they are today. A change here needs a migration; a test compares the two."""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

# SQLite keys its rows directly, with no second index, only by a column declared as INTEGER.
RowKey = BigInteger().with_variant(Integer(), "sqlite")

# The hall keeps names unique. A unique index would refuse a retried batch in which a name changed hands.
users = Table(
    "users",
    metadata,
    Column("id", RowKey, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("name_key", Text, index=True),
    Column("password", Text),
    Column("role", Text, nullable=False),
    Column("bio", Text, nullable=False),
    Column("spectators", Text, nullable=False),
    Column("muted", Boolean, nullable=False),
    Column("barred_until", BigInteger, nullable=False),
    Column("left_at", BigInteger, index=True),
    Column("maker", BigInteger, index=True),
)

ratings = Table(
    "ratings",
    metadata,
    Column("user_id", BigInteger, ForeignKey("users.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("played", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
)

# Each rating as it stood after each rated match.
rating_points = Table(
    "rating_points",
    metadata,
    Column("user_id", BigInteger, ForeignKey("users.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("played", Integer, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("at", BigInteger, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("user_id", BigInteger, ForeignKey("users.id"), nullable=False, index=True),
    Column("device", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("left_at", BigInteger),
)

relations = Table(
    "relations",
    metadata,
    Column("user_id", BigInteger, ForeignKey("users.id"), primary_key=True),
    Column("other_id", BigInteger, ForeignKey("users.id"), primary_key=True),
    Column("kind", Text, nullable=False),
)

# The recent lines of each room. The lobby's have no match_id.
chat = Table(
    "chat",
    metadata,
    Column("seq", RowKey, primary_key=True, autoincrement=False),
    Column("match_id", Text, index=True),
    Column("room", Text, nullable=False),
    Column("user_id", BigInteger, ForeignKey("users.id"), nullable=False, index=True),
    Column("text", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
)

deeds = Table(
    "deeds",
    metadata,
    Column("seq", RowKey, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("by_id", BigInteger, ForeignKey("users.id")),
    Column("action", Text, nullable=False),
    Column("user_id", BigInteger, ForeignKey("users.id")),
    Column("match_id", Text),
    Column("detail", Text, nullable=False),
)

# One row: the owner's settings, as JSON.
house = Table(
    "house",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("settings", Text, nullable=False),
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

# The catalogue, by which the archive is searched: see catalogue.py.
summaries = Table(
    "summaries",
    metadata,
    Column("match_id", Text, ForeignKey("archive.id"), primary_key=True),
    Column("plies", Integer, nullable=False),
    Column("entries", Text, nullable=False),
)

shelves = Table(
    "shelves",
    metadata,
    Column("whose", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("result", Text, primary_key=True),
    Column("matches", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

# Python merges these rows, so the database must order ids as Python does.
listings = Table(
    "listings",
    metadata,
    Column("whose", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("result", Text, primary_key=True),
    Column("ended_at", BigInteger, primary_key=True),
    Column("match_id", Text().with_variant(Text(collation="C"), "postgresql"), primary_key=True),
    sqlite_with_rowid=False,
)

# These three hold the values of hall/tournaments/stored.py as JSON. Their other columns are only for finding them.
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
)

boards = Table(
    "boards",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("board", Text, nullable=False),
)

# One row, used only in PostgreSQL. `hall` tells this hall's messages on a bus from another's.
lease = Table(
    "lease",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("hall", Text, nullable=False),
    Column("epoch", BigInteger, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Column("holder", Text),
)
