"""Under which audiences a match is counted, and which of them add up to what one reader may see.

Most people are all alike to a reader: only the reader, their teachers and those who befriend or block them differ.
So a match is counted with `ANYBODY` in its seats, again with each of its people named, and again with each combination
of them. An audience's weight is the difference that naming its people makes to `access`, by inclusion and exclusion.
A blocker's public matches weigh -1, for instance, and a reader's own private ones 1.

Pupils are not alike, so their matches are counted with both players named, and found through their classes.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from itertools import product

from sqlalchemy import Connection

from playhall.hall.matches.access import Access, access
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.people.membership import Membership
from playhall.hall.people.person import Person
from playhall.hall.storage.entries import Imported, Opened, Setup
from playhall.hall.storage.explorer import ANYBODY, Audience, Terms
from playhall.hall.storage.read_requests import StoredUser
from playhall.hall.storage.writes import Account
from playhall.store.search import people_towards, related_to
from playhall.store.tables.explorer import COMPUTER, audiences_among, class_audiences

_UNKNOWN_PLAYERS = 2**62, 2**62 + 1
_OPENED = Opened(Setup("", 2), 0, "")


def audiences_of(sheet: Scoresheet, users: Mapping[int, StoredUser]) -> list[Audience]:
    first, second = players = [max(player or COMPUTER, COMPUTER) for player in sheet.players]
    pupil_of = [id for player in players if player in users and (id := users[player].account.pupil_of)]
    classes = sheet.classes or pupil_of
    friends_of = tuple(seat for seat, player in enumerate(players) if player in sheet.friends_of)
    terms = Terms(tuple(sorted(sheet.restrictions)), friends_of, bool(sheet.imported), bool(classes), sheet.classes)
    admitted = ANYBODY, *sorted(sheet.admitted)
    if classes:
        named = (Audience(first, second, each, terms, classes[0], classes[-1]) for each in admitted)
        return [Audience(ANYBODY, ANYBODY, ANYBODY, Terms(with_pupil=True)), *named]
    return [Audience(*people, terms) for people in product(_or_anybody(first), _or_anybody(second), admitted)]


def weights(connection: Connection, viewer: int | None, membership: Membership) -> dict[int, int]:
    """By audience's id, without those that weigh nothing. A `viewer` of None sees every match."""
    if viewer is None:
        return dict.fromkeys(audiences_among(connection, (), ()).values(), 1)
    own_class = membership.class_of(viewer)
    classes = [*filter(None, [own_class]), *membership.taught_by(viewer)]
    pupils = (pupil for id in classes for pupil in membership.roll(id).pupils)
    found = {id: each for each, id in class_audiences(connection, classes, {viewer, *pupils}).items()}
    found |= _outside_classes(connection, viewer, membership.roll(own_class or "").teachers)
    distinct = set(found.values())
    players = {player for each in distinct for player in (each.first, each.second)}
    people = {id: Person(user) for id, user in people_towards(connection, players, viewer).items()}
    people |= {id: Person(StoredUser(Account(id, "", None))) for id in _UNKNOWN_PLAYERS}

    @cache
    def sees(audience: Audience) -> bool:
        sheet = _sheet(audience)
        return access(sheet, [people[id] for id in sheet.players if id in people], viewer, membership) is Access.YES

    weighed = {audience: sum(sign * sees(each) for sign, each in _wider(audience)) for audience in distinct}
    return {id: weight for id, audience in found.items() if (weight := weighed[audience])}


def _outside_classes(connection: Connection, viewer: int, teachers: Collection[int]) -> dict[int, Audience]:
    """By id. One player stands in for all who are the same to the viewer, so that few need weighing."""
    related = related_to(connection, viewer)
    first_of_kind: dict[tuple[str | None, bool], int] = {}

    def stand_in(player: int) -> int:
        if player in (ANYBODY, COMPUTER, viewer):
            return player
        return first_of_kind.setdefault((related.get(player), player in teachers), player)

    return {
        id: Audience(stand_in(each.first), stand_in(each.second), each.admitted, each.terms)
        for each, id in audiences_among(connection, {viewer, *related, *teachers}, [viewer]).items()
        if not each.terms.with_pupil
    }


def _or_anybody(person: int) -> tuple[int, ...]:
    return (person, ANYBODY) if person > 0 else (person,)


def _wider(audience: Audience) -> Iterator[tuple[int, Audience]]:
    """The audience and all that name fewer of its people, with the sign changed for each that is left out."""
    named = audience.first, audience.second, audience.admitted
    seats = [(player,) if audience.terms.with_pupil else _or_anybody(player) for player in named[:2]]
    for people in product(seats[0], seats[1], _or_anybody(audience.admitted)):
        yield (-1) ** (people.count(ANYBODY) - named.count(ANYBODY)), Audience(*people, audience.terms)


def _sheet(audience: Audience) -> Scoresheet:
    """A finished match that stands for all of the audience's."""
    sheet, terms = Scoresheet(_OPENED), audience.terms
    players = audience.first or _UNKNOWN_PLAYERS[0], audience.second or _UNKNOWN_PLAYERS[1]
    sheet.status, sheet.players, sheet.classes = "over", [*players], terms.classes
    sheet.restrictions = frozenset(terms.restrictions)
    sheet.friends_of = frozenset(players[seat] for seat in terms.friends_of)
    sheet.admitted = frozenset({audience.admitted} - {ANYBODY})
    sheet.imported = Imported(()) if terms.imported else None
    return sheet
