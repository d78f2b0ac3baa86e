"""Unfinished slow matches: a summary of each, and its entries."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "slow_matches",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("summary", sa.Text, nullable=False),
    )
    op.create_table(
        "slow_journal",
        sa.Column("match_id", sa.Text, primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entry", sa.Text, nullable=False),
    )
