"""The lobby's pages at one moment. Each is a stranger's, but for the few matches that its viewer sees otherwise."""

from collections.abc import Collection, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from msgspec import json

from playhall.hall.matches.access import STRANGER, Access, classes_of, teaches_match
from playhall.hall.matches.match import Match
from playhall.hall.matches.snapshots import clock_of
from playhall.hall.people.membership import Membership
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


class Standpoint(NamedTuple):
    """The class to which a viewer is confined, or else the classes that they teach."""

    confined_to: str | None = None
    teaches: tuple[str, ...] = ()


IN_THE_HALL = Standpoint()


class LobbyPages:
    def __init__(
        self,
        matches: Collection[Match],
        offers: ListedOffers,
        online: Mapping[int, Person],
        supervisors: Collection[int],
        membership: Membership,
    ) -> None:
        self._membership = membership
        self.offers = offers
        self._online = online
        self._in_classes = membership.in_classes(set(online)) if membership else set()
        self._supervisors = supervisors
        waiting = (each for each in matches if each.sheet.status == "waiting")
        tables = [each for each in waiting if each.sheet.opened.open and not each.away]
        playing = [each for each in matches if each.sheet.status == "playing"]
        self._to_strangers = {match: self._shown(match, STRANGER) for match in tables + playing[::-1]}
        """The open tables whose hosts are here, the oldest first; then the matches in play, the newest first."""
        self._users: dict[Standpoint, list[Person]] = {}
        self._rows: dict[tuple[Match, Shown], events.ListedMatch] = {}

    def page_for(self, session: Session, number: int) -> events.Lobby:
        viewer = session.person.id
        own = self.differences({viewer}).get(viewer, ())
        return self.page(self.standpoint(viewer), own, self.offers.view_for(session), number)

    def standpoint(self, viewer: int) -> Standpoint:
        if viewer not in self._in_classes:
            return IN_THE_HALL
        return Standpoint(self._membership.confined_to(viewer), self._membership.taught_by(viewer))

    def differences(self, viewers: set[int]) -> dict[int, Differences]:
        """For those of the viewers who have any. A pupil who is confined to their class starts from an empty list."""
        found: dict[int, list[tuple[Match, Shown]]] = {}
        supervisors = viewers.intersection(self._supervisors)
        in_classes = viewers & self._in_classes
        confined = set(filter(self._membership.confined_to, in_classes))
        for match, to_strangers in self._to_strangers.items():
            singled_out = supervisors.union(*(viewers & each for each in _unlike_strangers(match)))
            for group in self._alike(match, in_classes, singled_out):
                shown = self._shown(match, min(group))
                for viewer in group:
                    if shown is not (Shown.NOT if viewer in confined else to_strangers):
                        found.setdefault(viewer, []).append((match, shown))
        return {viewer: tuple(own) for viewer, own in found.items()}

    def page(
        self, standpoint: Standpoint, differences: Differences, offers: OfferView | None, number: int
    ) -> events.Lobby:
        """Offers of slow matches come between the live tables and the matches in play."""
        first, hidden = number * PAGE_SIZE, Shown.NOT
        common = {} if standpoint.confined_to else self._to_strangers
        listed = [each for each in (common | dict(differences)).items() if each[1] is not hidden]
        tables = sum(match.sheet.status == "waiting" for match, _ in listed) if offers else 0
        rows: list[tuple[Match, Shown] | events.ListedMatch] = [
            *listed[:tables],
            *self.offers.rows(offers),
            *listed[tables:],
        ]
        online = self._online_from(standpoint)
        users = online[first : first + PAGE_SIZE]
        return events.Lobby(
            users=[events.ListedUser(each.id, each.account.name, each.playing, each.bot, each.plays) for each in users],
            matches=[self._row(*each) if isinstance(each, tuple) else each for each in rows[first : first + PAGE_SIZE]],
            user_count=len(online),
            match_count=len(rows),
            page=number,
            page_size=PAGE_SIZE,
        )

    def _alike(self, match: Match, in_classes: set[int], singled_out: set[int]) -> Iterator[set[int]]:
        """Groups of viewers, each shown the match in one way. The pupils of a class are one."""
        yield from ({viewer} for viewer in singled_out)
        if not in_classes:
            return
        membership = self._membership
        taught = (id for person in match.people.values() for id in membership.taught_by(person.id))
        rolls = [membership.roll(id) for id in classes_of(match.sheet, membership).union(taught)]
        teachers = {teacher for roll in rolls for teacher in in_classes & roll.teachers} - singled_out
        yield from ({teacher} for teacher in teachers)
        yield from filter(None, ((in_classes & roll.pupils) - singled_out for roll in rolls))

    def _online_from(self, standpoint: Standpoint) -> list[Person]:
        """A teacher's own pupils come first."""
        if standpoint not in self._users:
            membership, online = self._membership, self._online
            if standpoint.confined_to:
                roll = membership.roll(standpoint.confined_to)
                people = [online[id] for id in (*sorted(roll.teachers), *sorted(roll.pupils)) if id in online]
            elif standpoint.teaches:
                own = sorted(id for taught in standpoint.teaches for id in membership.roll(taught).pupils)
                people = [online[id] for id in own if id in online and membership.confined_to(id)]
                people += self._online_from(IN_THE_HALL)
            else:
                hidden = set(filter(membership.confined_to, self._in_classes))
                people = [each for id, each in online.items() if id not in hidden] if hidden else [*online.values()]
            self._users[standpoint] = people
        return self._users[standpoint]

    def _shown(self, match: Match, viewer: int) -> Shown:
        if match.sheet.status == "waiting":
            sheet, membership = match.sheet, self._membership
            blocked = any(viewer in host.blocked for host in match.people.values())
            kept_out = blocked or not membership.may_meet_all(viewer, sheet.players)
            if kept_out and viewer not in self._supervisors and not teaches_match(sheet, viewer, membership):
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
