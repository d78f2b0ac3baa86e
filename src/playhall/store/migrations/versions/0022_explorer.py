"""The explorer's index. It starts empty, with every archived match queued for it."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    key = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "explorer_queue",
        sa.Column("match_id", sa.Text, primary_key=True),
        sa.Column("changes", sa.Integer, nullable=False),
        sa.Column("priority", sa.Integer, nullable=False, index=True),
    )
    op.create_table(
        "explorer_matches",
        sa.Column("number", key, primary_key=True, autoincrement=False),
        sa.Column("match_id", sa.Text, nullable=False, index=True),
        sa.Column("counted", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "explorer_audiences",
        sa.Column("id", key, primary_key=True, autoincrement=False),
        sa.Column("first", sa.BigInteger, nullable=False),
        sa.Column("second", sa.BigInteger, nullable=False),
        sa.Column("admitted", sa.BigInteger, nullable=False),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("first_class", sa.Text, index=True),
        sa.Column("second_class", sa.Text, index=True),
    )
    op.create_index("ix_explorer_audiences_people", "explorer_audiences", ["first", "second", "admitted"])
    for seat in "first", "second":
        of_class = sa.text("first_class IS NOT NULL")
        name = f"ix_explorer_audiences_{seat}_in_class"
        op.create_index(name, "explorer_audiences", [seat], sqlite_where=of_class, postgresql_where=of_class)
    op.create_table(
        "explorer_counts",
        sa.Column("position", sa.BigInteger, primary_key=True),
        sa.Column("audience", sa.BigInteger, primary_key=True),
        sa.Column("counts", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_relations_other_id", "relations", ["other_id"])
    op.execute("INSERT INTO explorer_queue SELECT id, 1, 0 FROM archive")
