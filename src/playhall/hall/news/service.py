"""Each person's list of what has happened. It is in the store, and a connection follows it by asking for it."""

from itertools import count

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.outbox import SendEach
from playhall.hall.core.signal import Signal
from playhall.hall.news.alerts import Alert
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.storage.dates import date
from playhall.hall.storage.news import KEPT_MS, MOST_ITEMS, DropNews, MarkNewsRead, NewsRow, TrimNews
from playhall.hall.storage.read_requests import LastKey, NewsOf
from playhall.protocol import commands, events, replies
from playhall.protocol.news import NewsItem

SHOWN_DESPITE_A_BLOCK = frozenset({"match_began", "moved", "deadline_near", "match_ended"})
"""A match goes on after a block, and must not be lost for want of its news."""


class News:
    def __init__(self, context: Context, people: People) -> None:
        self._context = context
        self._people = people
        self._seqs = count(context.read(LastKey(NewsRow)) + 1)
        self._unread: dict[int, list[NewsRow]] = {}
        """The latest first, for those who have any and are following their news."""
        self.alerted: Signal[[int, Alert, Millis]] = Signal()
        """With the id of the person to alert, who may not be in memory."""

    @handles(commands.News)
    def news(self, session: Session, command: commands.News, now: Millis) -> replies.News:
        person = session.person
        if not session.slow:
            return replies.News([], 0)
        # Ahead of the read, so that `_unread` gathers whatever is added while that is under way.
        session.follows_news = True
        stored = self._context.read(NewsOf(person.id))
        latest = sorted([*stored.rows, *self._unread.get(person.id, ())], key=lambda row: row.seq)
        rows = sorted({row.key: row for row in latest}.values(), key=lambda row: -row.seq)[:MOST_ITEMS]
        others = self._people.fetch(row.other_id for row in rows)
        since = self._context.calendar() - KEPT_MS
        rows = [row for row in rows if row.at >= since and self._is_shown(row, person, others.get(row.other_id or 0))]
        items = [_item(row, others.get(row.other_id or 0), stored.tournament_names.get(row.tournament)) for row in rows]
        return replies.News(items, self._keep_unread(person.id, rows))

    @handles(commands.ReadNews)
    def read_news(self, session: Session, command: commands.ReadNews, now: Millis) -> None:
        if session.slow:
            self.mark_read(session.person.id, command.subject)

    def add(self, row: NewsRow, tournament_name: str | None = None) -> None:
        """Store an item, and tell the connections that follow its person's news."""
        user, other = row.user_id, self._people.get(row.other_id)
        person = self._people.get(user)
        if self._people.just_deleted(user) or (person and not self._is_shown(row, person, other)):
            return
        row = replace(row, seq=next(self._seqs), at=self._context.calendar())
        self._context.outbox.writes += [DropNews(user, *row.key), row, TrimNews(user, row.at - KEPT_MS)]
        if followers := self._followers(user):
            unread = self._keep_unread(user, [row, *self._unread_but(user, row.key)])
            self._tell(followers, events.News(_item(row, other, tournament_name), unread))

    def mark_read(self, user: int, subject: str | None) -> None:
        """With no `subject`, all of it."""
        self._context.outbox.writes.append(MarkNewsRead(user, subject))
        before = self._unread.get(user, [])
        unread = self._keep_unread(user, [row for row in before if subject not in (None, row.subject)])
        if unread < len(before):
            self._tell(self._followers(user), events.NewsRead(subject, unread))

    def drop(self, user: int, kind: str, subject: str) -> None:
        self._context.outbox.writes.append(DropNews(user, kind, subject))
        if followers := self._followers(user):
            unread = self._keep_unread(user, self._unread_but(user, (kind, subject)))
            self._tell(followers, events.NewsDropped(kind, subject, unread))

    def relation_changed(self, person: Person, other: Person, now: Millis) -> None:
        for row in self._unread.get(person.id, ()):
            if row.other_id == other.id and not self._is_shown(row, person, other):
                self.drop(person.id, *row.key)

    def left(self, session: Session, now: Millis) -> None:
        if session.follows_news and not self._followers(session.person.id):
            self._unread.pop(session.person.id, None)

    def _is_shown(self, row: NewsRow, person: Person, other: Person | None) -> bool:
        if row.kind in ("wrote", "pairing_message") and (self._context.settings.children or (other and other.silenced)):
            return False
        return row.other_id not in person.blocked or row.kind in SHOWN_DESPITE_A_BLOCK

    def _followers(self, user: int) -> list[int]:
        person = self._people.online.get(user)
        return [session.connection for session in person.sessions if session.follows_news] if person else []

    def _unread_but(self, user: int, key: tuple[str, str]) -> list[NewsRow]:
        return [row for row in self._unread.get(user, ()) if row.key != key]

    def _keep_unread(self, user: int, rows: list[NewsRow]) -> int:
        """Returns how many of them are unread."""
        self._unread.pop(user, None)
        if unread := [row for row in rows if not row.read][:MOST_ITEMS]:
            self._unread[user] = unread
        return len(unread)

    def _tell(self, connections: list[int], event: events.Event) -> None:
        self._context.outbox.deliveries.append(SendEach(connections, event))


def _item(row: NewsRow, other: Person | None, tournament_name: str | None) -> NewsItem:
    return NewsItem(
        kind=row.kind,
        subject=row.subject,
        at=date(row.at),
        read=row.read,
        game=row.game,
        user=other.user if other else None,
        result=row.result,
        reason=row.reason,
        tournament_name=tournament_name,
        round=row.round,
    )
