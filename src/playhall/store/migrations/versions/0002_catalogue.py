"""The tables by which the archive is searched, filled from the matches that it already holds."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    bytewise = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    summaries = op.create_table(
        "summaries",
        sa.Column("match_id", sa.Text, sa.ForeignKey("archive.id"), primary_key=True),
        sa.Column("plies", sa.Integer, nullable=False),
        sa.Column("entries", sa.Text, nullable=False),
    )
    op.create_table(
        "shelves",
        sa.Column("whose", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("result", sa.Text, primary_key=True),
        sa.Column("matches", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    listings = op.create_table(
        "listings",
        sa.Column("whose", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("result", sa.Text, primary_key=True),
        sa.Column("ended_at", sa.BigInteger, primary_key=True),
        sa.Column("match_id", bytewise, primary_key=True),
        sqlite_with_rowid=False,
    )
    connection = op.get_bind()
    for id, game, ended_at, text in connection.execute(sa.text("SELECT id, game, ended_at, entries FROM archive")):
        entries, plies = json.loads(text), 0
        for entry in entries:
            plies = entry[1] if entry[0] == "back" else plies + (entry[0] == "move")
        kept = [entry for entry in entries if entry[0] not in ("move", "agree", "drop", "back", "forfeit")]
        connection.execute(summaries.insert().values((id, plies, json.dumps(kept))))
        winners, reason = next(entry[1:3] for entry in entries if entry[0] == "end")
        undecided = {"aborted": "aborted", "abandoned": "unfinished", "both_failed": "lost"}.get(reason, "drawn")
        seated = [(f"user:{entry[2]}", entry[1]) for entry in entries if entry[0] == "seat"]
        for whose, seat in dict(sorted([("hall", 0), *seated], key=lambda each: each[1] in winners)).items():
            result = "won" if seat in winners else "lost" if winners else undecided
            connection.execute(listings.insert().values((whose, game, result, ended_at, id)))
    op.execute("INSERT INTO shelves SELECT whose, game, result, count(*) FROM listings GROUP BY whose, game, result")
