"""Studies, their chapters, and each chapter's record with the edits made since."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.create_table(
        "studies",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, sa.ForeignKey("users.id"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("changed_at", sa.BigInteger, nullable=False),
        sa.Column("access", sa.Text, nullable=False),
        sa.Column("class_id", sa.Text, index=True),
        sa.Column("removed", sa.Boolean, nullable=False),
    )
    op.create_index("ix_studies_by_access", "studies", ["access", "changed_at"])
    op.create_table(
        "chapters",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("study_id", sa.Text, nullable=False, index=True),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
    )
    op.create_table(
        "chapter_entries",
        sa.Column("chapter_id", sa.Text, primary_key=True),
        sa.Column("version", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("data", sa.Text, nullable=False),
    )
