"""Lessons, their matches, and the pupils who are kept apart."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "lessons",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("class_id", sa.Text, nullable=False, index=True),
        sa.Column("began_at", sa.BigInteger, nullable=False),
        sa.Column("active_at", sa.BigInteger, nullable=False),
        sa.Column("paused_at", sa.BigInteger),
        sa.Column("ended_at", sa.BigInteger),
    )
    op.create_table(
        "lesson_matches",
        sa.Column("lesson_id", sa.Text, sa.ForeignKey("lessons.id"), primary_key=True),
        sa.Column("match_id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("began_at", sa.BigInteger, nullable=False),
        sa.Column("players", sa.Text, nullable=False),
        sa.Column("points", sa.Text, nullable=False),
    )
    op.create_table(
        "kept_apart",
        sa.Column("class_id", sa.Text, nullable=False, index=True),
        sa.Column("first", sa.BigInteger, sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("second", sa.BigInteger, sa.ForeignKey("users.id"), primary_key=True),
    )
