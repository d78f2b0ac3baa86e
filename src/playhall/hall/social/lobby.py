"""The lobby's lists. They are rebuilt on a timer while anyone looks, so no move or arrival costs a message here."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import asdict

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handles
from playhall.hall.core.outbox import SendEach
from playhall.hall.core.signal import Signal
from playhall.hall.matches.referee import Referee
from playhall.hall.people.person import Session
from playhall.hall.people.registry import People
from playhall.hall.social.lobby_pages import IN_THE_HALL, Differences, LobbyPages, Standpoint
from playhall.hall.social.slow_offers import OfferView, SlowOffers
from playhall.protocol import commands, events, replies

REFRESH_MS = 500
SLOWEST_REFRESH_MS = 10_000
PAGES_AT_ONCE = 40
PAUSE_MS = 50
"""Between the pieces of a refresh that has more different pages than that."""


@dataclass(slots=True)
class _Subscriber:
    session: Session
    seen: events.Lobby


class Lobby:
    def __init__(self, context: Context, people: People, referee: Referee, offers: SlowOffers) -> None:
        self._offers = offers
        self._context = context
        self._people = people
        self._referee = referee
        self._subscribers: dict[int, _Subscriber] = {}
        self._still_to_refresh: list[int] = []
        self.entered: Signal[[Session]] = Signal()

    def sessions(self) -> Iterator[Session]:
        return (subscriber.session for subscriber in self._subscribers.values())

    @handles(commands.Lobby)
    def enter(self, session: Session, command: commands.Lobby, now: Millis) -> replies.Lobby:
        page = self._pages().page_for(session, command.page)
        self._subscribers[session.connection] = _Subscriber(session, page)
        self._refresh_later(now)
        self.entered(session)
        return replies.Lobby(**asdict(page))

    def glimpse(self) -> events.Lobby:
        """The first page, for someone who has not come in."""
        return self._pages().page(IN_THE_HALL, (), None, 0)

    @handles(commands.LeaveLobby)
    def leave(self, session: Session, command: commands.LeaveLobby, now: Millis) -> None:
        self.left(session, now)

    def left(self, session: Session, now: Millis) -> None:
        self._subscribers.pop(session.connection, None)

    def _refresh_later(self, now: Millis) -> None:
        """A larger hall refreshes less often, so that the lobby's share of its time stays the same."""
        wait = max(REFRESH_MS, 3 * len(self._subscribers) + len(self._referee.matches))
        self._context.timers.no_later_than(now + min(wait, SLOWEST_REFRESH_MS), self, self._refresh)

    def _refresh(self, now: Millis) -> None:
        waiting, self._still_to_refresh = self._still_to_refresh or self._subscribers, []
        due = [self._subscribers[connection] for connection in waiting if connection in self._subscribers]
        if not self._subscribers:
            return
        self._refresh_later(now)
        pages = self._pages()
        differences = pages.differences({each.session.person.id for each in due})
        groups: dict[tuple[Standpoint, Differences, OfferView | None, int], list[_Subscriber]] = {}
        for subscriber in due:
            viewer, offers = subscriber.session.person.id, pages.offers.view_for(subscriber.session)
            view = pages.standpoint(viewer), differences.get(viewer, ()), offers, subscriber.seen.page
            groups.setdefault(view, []).append(subscriber)
        for place, (view, group) in enumerate(groups.items()):
            if place < PAGES_AT_ONCE:
                self._send(pages.page(*view), group)
            else:
                self._still_to_refresh += [each.session.connection for each in group]
        if self._still_to_refresh:
            self._context.timers.no_later_than(now + PAUSE_MS, self, self._refresh)

    def _send(self, page: events.Lobby, group: list[_Subscriber]) -> None:
        # Most of a group were last sent one and the same page, which need be compared only once.
        changed = {key: seen != page for key, seen in {id(each.seen): each.seen for each in group}.items()}
        if behind := [each.session.connection for each in group if changed[id(each.seen)]]:
            self._context.outbox.deliveries.append(SendEach(behind, page))
        for subscriber in group:
            subscriber.seen = page

    def _pages(self) -> LobbyPages:
        live = [match for match in self._referee.matches.values() if not match.slow]
        context = self._context
        return LobbyPages(live, self._offers.listed(), self._people.online, context.supervisors, context.membership)
