"""Each person's list of what has happened."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "news",
        sa.Column("seq", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True, autoincrement=False),
        sa.Column("user_id", sa.BigInteger, sa.ForeignKey("users.id"), nullable=False, index=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("other_id", sa.BigInteger, sa.ForeignKey("users.id")),
        sa.Column("result", sa.Text),
        sa.Column("reason", sa.Text),
        sa.Column("round", sa.Integer),
        sa.Column("read", sa.Boolean, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False, index=True),
    )
