"""Walking the catalogue, from the latest match back. It knows nothing of who may see what."""

import heapq
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from msgspec import Struct, json
from sqlalchemy import BigInteger, Connection, bindparam, select, tuple_

from playhall.hall.storage.entries import Entry, Opened, Seated
from playhall.hall.storage.name_key import name_key
from playhall.hall.storage.read_requests import StoredUser
from playhall.hall.storage.writes import Account
from playhall.store.tables.catalogue import (
    IMPORTED,
    PLAYED_HERE,
    event_holder,
    listings,
    name_holder,
    shelves,
    summaries,
    user_holder,
)
from playhall.store.tables.people import relations, users
from playhall.store.tables.tournaments import tournament_names
from playhall.store.word_search import holders_with_words

MOST_HOLDERS = 200
"""How many names and events a search by words may cover."""
_BATCH = 100
_decode_entries = json.Decoder(list[Entry]).decode


class Place(NamedTuple):
    """Where a match stands in the archive's order. With no id, it is just before all that ended at that moment."""

    ended_at: int
    match: str = ""


class Filter(Struct, frozen=True):
    """`player` is a user's id or minus a computer's level. `name` is a user's, or else words of names and events.

    An imported match has only a day, the same one everywhere. For those, `imported_span` is `since` and `before`.
    """

    player: int | None = None
    name: str | None = None
    game: str | None = None
    result: str | None = None
    imported: bool | None = None
    since: int = -(2**62)
    before: Place = Place(2**62)
    imported_span: tuple[int, Place] = -(2**62), Place(2**62)


class Summary(NamedTuple):
    """`users` has its players, each with no relation but that to the viewer."""

    place: Place
    plies: int
    entries: list[Entry]
    users: dict[int, StoredUser]
    tournament_name: str | None


_SHELF = (
    select(listings.c.ended_at, listings.c.match_id)
    .where(
        *(listings.c[name] == bindparam(name) for name in ("whose", "game", "result")),
        listings.c.ended_at >= bindparam("since"),
        tuple_(listings.c.ended_at, listings.c.match_id) < tuple_(bindparam("at", type_=BigInteger), bindparam("id")),
    )
    .order_by(listings.c.ended_at.desc(), listings.c.match_id.desc())
    .limit(bindparam("limit"))
)


def walk(connection: Connection, wanted: Filter, viewer: int, expected: int) -> Iterator[Summary]:
    """The matches that fit, read as they are taken. `expected` is how many will probably be."""
    fitting = select(shelves.c.whose, shelves.c.game, shelves.c.result).where(
        shelves.c.whose.in_(_holders(connection, wanted)),
        *(shelves.c[name] == value for name in ("game", "result") if (value := getattr(wanted, name)) is not None),
    )
    runs = [_shelf(connection, row._asdict(), wanted) for row in connection.execute(fitting).all()]
    # A match may be on several of the shelves.
    places, size = (place for place, _ in groupby(heapq.merge(*runs, reverse=True))), expected
    while batch := list(islice(places, size)):
        yield from summaries_at(connection, batch, viewer)
        size = _BATCH


def _holders(connection: Connection, wanted: Filter) -> list[str]:
    players = [] if wanted.player is None else [wanted.player]
    if wanted.name is None:
        holders = [*map(user_holder, players)] or [PLAYED_HERE, IMPORTED]
    elif players := players or [*connection.scalars(select(users.c.id).filter_by(name_key=name_key(wanted.name)))]:
        holders = [*map(user_holder, players), name_holder(wanted.name)]
    else:
        holders = [name_holder(wanted.name), *islice(holders_with_words(connection, wanted.name), MOST_HOLDERS)]
    return [each for each in holders if wanted.imported in (None, _is_imported(each))]


def _is_imported(holder: str) -> bool:
    return holder.startswith((IMPORTED, name_holder(""), event_holder("")))


def _shelf(connection: Connection, shelf: dict[str, str], wanted: Filter) -> Iterator[Place]:
    since, before = wanted.imported_span if _is_imported(shelf["whose"]) else (wanted.since, wanted.before)
    limit = 8
    while True:
        bounds = {"since": since, "at": before.ended_at, "id": before.match, "limit": limit}
        places = [Place(*row) for row in connection.execute(_SHELF, shelf | bounds)]
        yield from places
        if len(places) < limit:
            return
        before, limit = places[-1], min(4 * limit, _BATCH)


def related_to(connection: Connection, viewer: int) -> dict[int, str]:
    """Those who have the viewer as a friend or block them, and which it is."""
    query = select(relations.c.user_id, relations.c.kind).where(relations.c.other_id == viewer)
    return {row.user_id: row.kind for row in connection.execute(query).all()}


def people_towards(connection: Connection, ids: Collection[int], viewer: int) -> dict[int, StoredUser]:
    """Each with no relation but that to the viewer."""
    towards_viewer = (relations.c.user_id == users.c.id) & (relations.c.other_id == viewer)
    players = (
        select(users.c.id, users.c.name, users.c.name_key, users.c.maker, users.c.pupil_of, relations.c.kind)
        .outerjoin(relations, towards_viewer)
        .where(users.c.id.in_(ids))
    )
    return {
        id: StoredUser(Account(id, name, key, maker=maker, pupil_of=pupil_of), [], {viewer: kind} if kind else {})
        for id, name, key, maker, pupil_of, kind in connection.execute(players)
    }


def summaries_at(connection: Connection, places: Sequence[Place], viewer: int) -> Iterator[Summary]:
    """Without any match that has left the archive."""
    query = summaries.select().where(summaries.c.match_id.in_([place.match for place in places]))
    found = {id: (plies, _decode_entries(text)) for id, plies, text in connection.execute(query)}
    seated = {id: [each.player for each in entries if isinstance(each, Seated)] for id, (_, entries) in found.items()}
    people = people_towards(connection, {player for players in seated.values() for player in players}, viewer)
    events = {id: each.tournament for id, (_, entries) in found.items() for each in entries if isinstance(each, Opened)}
    names = tournament_names(connection, filter(None, events.values())) if any(events.values()) else {}
    for place in (each for each in places if each.match in found):
        own = {id: people[id] for id in seated[place.match] if id in people}
        yield Summary(place, *found[place.match], own, names.get(events.get(place.match) or ""))
