"""The clock of dated deadlines, and holidays."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    clock = op.create_table(
        "deadline_clock",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("reckoning", sa.Text, nullable=False),
    )
    op.create_table(
        "holidays",
        sa.Column("user_id", sa.BigInteger, sa.ForeignKey("users.id"), primary_key=True, autoincrement=False),
        sa.Column("taken", sa.Text, nullable=False),
    )
    if seen_at := max(_dates_noted_by_leagues(), default=0):
        op.bulk_insert(clock, [{"id": 1, "reckoning": json.dumps({"seen_at": seen_at, "passed": seen_at})}])


def _dates_noted_by_leagues() -> list[int]:
    """Each running league used to note when the hall last ran. From that, the present outage can be measured."""
    heads = op.get_bind().scalars(sa.text("SELECT head FROM tournaments WHERE status = 'running'"))
    rows = []
    for head in heads:
        try:
            rows.append(json.loads(head))
        except ValueError:
            continue  # The hall names a damaged tournament when it starts, and runs without it.
    return [row["seen_at"] for row in rows if row["terms"]["format"] == "league"]
