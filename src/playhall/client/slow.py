"""What goes with slow matches: this person's holiday, and their news."""

from abc import ABC, abstractmethod
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from playhall.client.connection import Connection
from playhall.protocol import events, replies
from playhall.protocol.news import NewsItem
from playhall.protocol.values import HolidayStatus

_MOST_NEWS = 100


class SlowCommands(ABC):
    def __init__(self) -> None:
        super().__init__()
        self.holiday: HolidayStatus | None = None
        """None unless the client was made with `slow`."""
        self.news: list[NewsItem] = []
        """What has happened to this person, the latest first."""

    @abstractmethod
    async def request(self, t: str, /, **fields: Any) -> dict[str, Any]: ...

    @property
    def unread_news(self) -> list[NewsItem]:
        return [item for item in self.news if not item.read]

    async def read_news(self, subject: str | None = None) -> None:
        """Mark as read the news of one match, challenge or tournament, or else all of it."""
        await self._carry_out("read_news", subject=subject)

    async def take_holiday(self, days: int) -> None:
        """Stop all of this person's slow clocks, from now."""
        await self._carry_out("holiday", days=days)

    async def end_holiday(self) -> None:
        """Whole days that were not used are given back."""
        await self._carry_out("holiday", days=0)

    async def _carry_out(self, t: str, **fields: Any) -> None:
        await self.request(t, **fields)
        # The hall answers in order, so by this reply the command's events have arrived.
        await self.request("ping")

    async def _follow_news(self, connection: Connection) -> None:
        self.news = []
        stored = convert(await connection.request({"t": "news"}), replies.News).items
        newer = {(item.kind, item.subject) for item in self.news}
        self.news += [item for item in stored if (item.kind, item.subject) not in newer]

    def _note_slow(self, event: events.Event) -> None:
        match event:
            case events.HolidayChanged():
                self.holiday = HolidayStatus(event.until, event.days_left)
            case events.News():
                self.news = [event.item, *self._news_but(event.item.kind, event.item.subject)][:_MOST_NEWS]
            case events.NewsDropped():
                self.news = self._news_but(event.kind, event.subject)
            case events.NewsRead():
                self.news = [
                    replace(item, read=item.read or event.subject in (None, item.subject)) for item in self.news
                ]

    def _news_but(self, kind: str, subject: str) -> list[NewsItem]:
        return [item for item in self.news if (item.kind, item.subject) != (kind, subject)]
