"""The open tables for slow matches, as the lobby lists them. Listing one does not wake it."""

from itertools import chain, islice, zip_longest
from typing import NamedTuple

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.matches.match import Match
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.ratings.current import shown_at
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.storage.slow_matches import SlowMatch
from playhall.protocol import events

MOST_LISTED = 100


class OfferView(NamedTuple):
    """The hosts whose offers a viewer is not shown, and those against whom they would play unrated."""

    hidden: frozenset[int]
    unrated: frozenset[int]


class ListedOffers:
    """The offers at one moment. Viewers with the same view of them can share a page."""

    def __init__(self, offers: list[tuple[SlowMatch, Person]], context: Context) -> None:
        self._offers = offers
        self._context = context
        self._hosts = frozenset(host.id for _, host in offers)
        self._blockers = {host for _, host in offers if host.blocked}
        self._pupils = frozenset(host.id for _, host in offers if host.pupil)
        self._by_owner: dict[int, set[int]] = {}
        for _, host in offers:
            self._by_owner.setdefault(host.owner_id, set()).add(host.id)

    def view_for(self, session: Session) -> OfferView | None:
        """None if there is nothing for this connection."""
        if not (session.slow and self._offers):
            return None
        viewer = session.person
        hidden = (viewer.blocked & self._hosts).union(host.id for host in self._blockers if viewer.id in host.blocked)
        membership = self._context.membership
        if doubtful := self._hosts if viewer.pupil else self._pupils:
            hidden = hidden.union(host for host in doubtful if not membership.may_meet(viewer.id, host))
        unrated = frozenset(self._by_owner.get(viewer.owner_id, ())) - {viewer.id}
        return OfferView(frozenset() if viewer.id in self._context.supervisors else hidden, unrated)

    def rows(self, view: OfferView | None) -> list[events.ListedMatch]:
        if view is None:
            return []
        return [self._row(table, host, view) for table, host in self._offers if host.id not in view.hidden]

    def _row(self, table: SlowMatch, host: Person, view: OfferView) -> events.ListedMatch:
        setup, held = table.setup, host.ratings.get(table.game)
        rating = shown_at(held, self._context.calendar()) if held else None
        return events.ListedMatch(
            match=table.id,
            game=setup.game,
            status="waiting",
            players=[host.user if player else None for player in table.players],
            score=None,
            clock=None,
            position=setup.position,
            options=setup.options,
            spectators=table.spectators,
            rated=setup.rated and host.id not in view.unrated,
            ratings=[rating if player else None for player in table.players],
            days=setup.days,
        )


class SlowOffers:
    def __init__(self, context: Context, people: People, slow: SlowMatches) -> None:
        self._context = context
        self._people = people
        self._slow = slow
        self._by_host: dict[Person, dict[str, SlowMatch]] = {}
        """In the order in which the hosts began to offer. It keeps them in memory, for their names and blocks."""

    def restore(self) -> None:
        tables = sorted(self._slow.open_tables(), key=lambda table: table.expires or 0)
        hosts = self._people.fetch(table.users[0] for table in tables)
        for table in tables:
            self._by_host.setdefault(hosts[table.users[0]], {})[table.id] = table

    def saved(self, before: SlowMatch | None, table: SlowMatch, now: Millis) -> None:
        for person in filter(None, map(self._people.get, table.users if table.open else ())):
            if table.status == "waiting":
                self._by_host.setdefault(person, {})[table.id] = table
            else:
                self._remove(person, table.id)

    def ended(self, match: Match, now: Millis) -> None:
        for person in match.people.values():
            self._remove(person, match.id)

    def listed(self) -> ListedOffers:
        """Every host's latest offer comes before anyone's second, so that nobody can crowd the others out."""
        hosts = islice((host for host in reversed(self._by_host) if not (host.banned or host.deleted)), MOST_LISTED)
        each_hosts = [[(table, host) for table in reversed(self._by_host[host].values())] for host in hosts]
        in_turn = filter(None, chain.from_iterable(zip_longest(*each_hosts)))
        return ListedOffers(list(islice(in_turn, MOST_LISTED)), self._context)

    def _remove(self, host: Person, id: str) -> None:
        if self._by_host.get(host, {}).pop(id, None) and not self._by_host[host]:
            del self._by_host[host]
