"""A person's news as it is stored. It holds ids, and never a name or anything that someone wrote."""

from msgspec import Struct

MOST_ITEMS = 100
"""For each person. The oldest make way."""
KEPT_MS = 30 * 86_400_000


class NewsRow(Struct, frozen=True):
    """It replaces the person's earlier row of the same `kind` and `subject`, which is the id of what it is about."""

    user_id: int
    kind: str
    subject: str
    game: str
    other_id: int | None = None
    result: str | None = None
    reason: str | None = None
    round: int | None = None
    read: bool = False
    seq: int = 0
    at: int = 0

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, self.subject

    @property
    def tournament(self) -> str:
        """For a row with a `round`. The subject of a pairing's news is `TOURNAMENT/BOARD`."""
        return self.subject.partition("/")[0]


class MarkNewsRead(Struct, frozen=True):
    """With no `subject`, all of the person's news."""

    user_id: int
    subject: str | None


class DropNews(Struct, frozen=True):
    user_id: int
    kind: str
    subject: str


class TrimNews(Struct, frozen=True):
    """Drop this person's rows beyond `MOST_ITEMS`, and everyone's from `before` that date."""

    user_id: int
    before: int


NewsWrite = NewsRow | MarkNewsRead | DropNews | TrimNews


class StoredNews(Struct, frozen=True):
    """The latest first, with the names of the tournaments that the rows are about."""

    rows: list[NewsRow]
    tournament_names: dict[str, str]
