"""The lobby's pages at one moment. Each is a stranger's, but for the few matches that its viewer sees otherwise."""

from collections.abc import Collection, Iterator, Mapping
from enum import Enum, auto
from itertools import islice

from msgspec import json

from playhall.hall.matches.access import STRANGER, Access
from playhall.hall.matches.match import Match
from playhall.hall.matches.snapshots import clock_of
from playhall.hall.people.person import Person, Session
from playhall.hall.social.slow_offers import ListedOffers, OfferView
from playhall.hall.storage.read_requests import PAGE_SIZE
from playhall.protocol import events


class Shown(Enum):
    NOT = auto()
    WITHOUT_SCORE = auto()
    WITH_SCORE = auto()
    AS_UNRATED = auto()


Differences = tuple[tuple[Match, Shown], ...]
"""How one viewer's list differs from a stranger's. Viewers with the same differences can share a page."""


class LobbyPages:
    def __init__(
        self,
        matches: Collection[Match],
        offers: ListedOffers,
        online: Mapping[int, Person],
        supervisors: Collection[int],
    ) -> None:
        self.offers = offers
        self._online = online
        self._supervisors = supervisors
        waiting = (each for each in matches if each.sheet.status == "waiting")
        tables = [each for each in waiting if each.sheet.opened.open and not each.away]
        playing = [each for each in matches if each.sheet.status == "playing"]
        self._to_strangers = {match: self._shown(match, STRANGER) for match in tables + playing[::-1]}
        """The open tables whose hosts are here, the oldest first; then the matches in play, the newest first."""
        self._rows: dict[tuple[Match, Shown], events.ListedMatch] = {}

    def page_for(self, session: Session, number: int) -> events.Lobby:
        viewer = session.person.id
        return self.page(self.differences({viewer}).get(viewer, ()), self.offers.view_for(session), number)

    def differences(self, viewers: set[int]) -> dict[int, Differences]:
        """For those of the viewers who have any."""
        found: dict[int, list[tuple[Match, Shown]]] = {}
        supervisors = viewers.intersection(self._supervisors)
        for match, to_strangers in self._to_strangers.items():
            for viewer in supervisors.union(*(viewers & each for each in _unlike_strangers(match))):
                if (shown := self._shown(match, viewer)) is not to_strangers:
                    found.setdefault(viewer, []).append((match, shown))
        return {viewer: tuple(own) for viewer, own in found.items()}

    def page(self, differences: Differences, offers: OfferView | None, number: int) -> events.Lobby:
        """Offers of slow matches come between the live tables and the matches in play."""
        first, hidden = number * PAGE_SIZE, Shown.NOT
        listed = [each for each in (self._to_strangers | dict(differences)).items() if each[1] is not hidden]
        tables = sum(match.sheet.status == "waiting" for match, _ in listed) if offers else 0
        rows: list[tuple[Match, Shown] | events.ListedMatch] = [
            *listed[:tables],
            *self.offers.rows(offers),
            *listed[tables:],
        ]
        users = islice(self._online.values(), first, first + PAGE_SIZE)
        return events.Lobby(
            users=[events.ListedUser(each.id, each.account.name, each.playing, each.bot, each.plays) for each in users],
            matches=[self._row(*each) if isinstance(each, tuple) else each for each in rows[first : first + PAGE_SIZE]],
            user_count=len(self._online),
            match_count=len(rows),
            page=number,
            page_size=PAGE_SIZE,
        )

    def _shown(self, match: Match, viewer: int) -> Shown:
        if match.sheet.status == "waiting":
            blocked = any(viewer in host.blocked for host in match.people.values())
            if blocked and viewer not in self._supervisors:
                return Shown.NOT
            return Shown.AS_UNRATED if viewer in _who_would_play_unrated(match) else Shown.WITHOUT_SCORE
        access = match.access(viewer)
        return Shown.WITH_SCORE if access is Access.YES else Shown.NOT if access is Access.NO else Shown.WITHOUT_SCORE

    def _row(self, match: Match, shown: Shown) -> events.ListedMatch:
        if row := self._rows.get((match, shown)):
            return row
        sheet, setup = match.sheet, match.sheet.setup
        row = self._rows[match, shown] = events.ListedMatch(
            match=match.id,
            game=setup.game,
            status=sheet.status,
            players=match.users(),
            score=json.decode(match.situation.views[None]).get("score") if shown is Shown.WITH_SCORE else None,
            clock=clock_of(setup),
            position=setup.position,
            options=setup.options,
            spectators=sheet.spectators,
            rated=sheet.rated and shown is not Shown.AS_UNRATED,
            ratings=match.ratings(),
        )
        return row


def _who_would_play_unrated(table: Match) -> set[int]:
    """At a rated table, the others who have the same owner as the player who sits there."""
    owners = (person.maker or person for person in table.people.values() if table.sheet.rated)
    return {id for owner in owners for id in (owner.id, *owner.bots)}.difference(table.sheet.players)


def _unlike_strangers(match: Match) -> Iterator[set[int] | frozenset[int]]:
    """Sets that hold everyone, but for supervisors, who may be shown this match otherwise than a stranger is."""
    sheet = match.sheet
    if sheet.status == "waiting":
        yield _who_would_play_unrated(match)
    if sheet.admitted:
        yield sheet.admitted
    for person in match.people.values():
        if person.blocked:
            yield person.blocked
        if sheet.restrictions:
            yield {person.id}
        if "friends" in sheet.restrictions:
            yield person.friends
