"""The club's members, who keeps their list, and which member each entrant is."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_table(
        "members",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, sa.ForeignKey("users.id"), index=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "member_keepers",
        sa.Column("user_id", sa.BigInteger, sa.ForeignKey("users.id"), primary_key=True, autoincrement=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.add_column("entrants", sa.Column("member", sa.Text))
    op.create_index("ix_entrants_member", "entrants", ["member"])
