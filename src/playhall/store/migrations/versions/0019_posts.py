"""Tournaments' notices, and the messages and proposed times of leagues' pairings."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "posts",
        sa.Column("seq", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True, autoincrement=False),
        sa.Column("tournament_id", sa.Text, sa.ForeignKey("tournaments.id"), nullable=False, index=True),
        sa.Column("user_id", sa.BigInteger, sa.ForeignKey("users.id"), nullable=False, index=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("board", sa.Integer),
        sa.Column("recipient", sa.Integer),
        sa.Column("proposed", sa.BigInteger),
        sa.Column("accepted", sa.Boolean, nullable=False),
    )
