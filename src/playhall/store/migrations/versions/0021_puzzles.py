"""The hall's own puzzles, the ratings of puzzles and of solvers, and attempts."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def _strength() -> list[sa.Column[float]]:
    return [sa.Column(name, sa.Double, nullable=False) for name in ("rating", "deviation", "volatility")]


def upgrade() -> None:
    op.create_table(
        "puzzles",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("maker_id", sa.BigInteger, sa.ForeignKey("users.id"), index=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "puzzle_ratings",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("puzzle_id", sa.Text, primary_key=True),
        *_strength(),
    )
    op.create_table(
        "solver_ratings",
        sa.Column("user_id", sa.BigInteger, sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        *_strength(),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "puzzle_attempts",
        sa.Column("user_id", sa.BigInteger, sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("puzzle_id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("solved", sa.Boolean, nullable=False),
        sa.Column("solved_later", sa.Boolean, nullable=False),
        sa.Column("change", sa.Integer),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    op.create_index("ix_puzzle_attempts_by_result", "puzzle_attempts", ["user_id", "game", "solved", "at"])
