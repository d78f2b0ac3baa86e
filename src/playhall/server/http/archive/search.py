"""A search of the archive, as one viewer may see it. It reads the store, so it is for a thread."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from msgspec.structs import replace
from sqlalchemy import Engine

from playhall.hall.matches.access import STRANGER, Access, access
from playhall.hall.matches.match import computer, users_of
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.matches.snapshots import clock_of
from playhall.hall.people.membership import NO_CLASSES, Membership
from playhall.hall.people.person import Person
from playhall.hall.storage.dates import DAY_MS, HOUR_MS, date
from playhall.hall.storage.name_key import name_key
from playhall.protocol import Refused
from playhall.protocol.archive import Archived, Page, Search
from playhall.protocol.events import Result
from playhall.protocol.values import HIGHEST_LEVEL
from playhall.store.dialects import snapshot
from playhall.store.search import Filter, Place, Summary, walk

PATIENCE = 1000
"""After so many matches that the viewer may not see, a page ends short."""

_CURSOR = re.compile(r"(-?[0-9]{1,16})\.([!-~]*)")
_COMPUTERS = {name_key(user.name): user.id for user in map(computer, range(1, HIGHEST_LEVEL + 1))}


def find_page(engine: Engine, search: Search, viewer: int | None, membership: Membership = NO_CLASSES) -> Page:
    """A `viewer` of None is the host, who sees everything."""
    shown: list[Archived] = []
    hidden, floor, last = 0, None, ""
    with snapshot(engine) as connection:
        for summary in walk(connection, _filter(search), viewer or STRANGER, search.limit + 1):
            if floor is not None and summary.place.ended_at < floor:
                return Page(shown, f"{floor}.")
            if match := listed(summary, viewer, membership):
                if len(shown) == search.limit:
                    return Page(shown, last)
                shown.append(match)
                last = f"{summary.place.ended_at}.{summary.place.match}"
            elif (hidden := hidden + 1) == PATIENCE:
                # On the hour, so that the cursor gives away neither a hidden match's id nor its time.
                floor = summary.place.ended_at // HOUR_MS * HOUR_MS
    return Page(shown, None)


def every_page(
    engine: Engine, search: Search, viewer: int | None, membership: Membership = NO_CLASSES
) -> Iterator[Page]:
    """A whole search. No transaction stays open between pages."""
    while True:
        yield (page := find_page(engine, search, viewer, membership))
        if page.next is None:
            return
        search = replace(search, after=page.next)


def listed(summary: Summary, viewer: int | None, membership: Membership) -> Archived | None:
    sheet, people = Scoresheet.of(summary.entries), {id: Person(user) for id, user in summary.users.items()}
    if sheet.ended is None or (
        viewer is not None and access(sheet, people.values(), viewer, membership) is not Access.YES
    ):
        return None
    return Archived(
        match=summary.place.match,
        game=sheet.setup.game,
        players=users_of(sheet, people),
        outcome=Result(sheet.ended.winners, sheet.ended.reason, sheet.ended.ratings),
        plies=summary.plies,
        clock=clock_of(sheet.setup),
        days=sheet.setup.days,
        rated=sheet.rated,
        ended_at=date(sheet.ended.at),
        imported=sheet.imported is not None,
        event=sheet.imported.event if sheet.imported else summary.tournament_name,
        played_on=sheet.imported.played_on if sheet.imported else None,
    )


def _filter(search: Search) -> Filter:
    wanted = Filter(game=search.game, result=search.result, imported=search.imported)
    if search.user is not None:
        wanted = replace(wanted, player=search.user)
    elif search.player is not None:
        wanted = replace(wanted, player=_COMPUTERS.get(name_key(search.player)), name=search.player)
    since, before = _bounds(search, by_the_day=False)
    return replace(wanted, since=since, before=before, imported_span=_bounds(search, by_the_day=True))


def _bounds(search: Search, by_the_day: bool) -> tuple[int, Place]:
    """`by_the_day` leaves out the reader's offset from UTC."""
    everything = Filter()
    since = everything.since if search.since is None else _span(search.since, by_the_day)[0]
    before = everything.before if search.until is None else Place(_span(search.until, by_the_day)[1])
    if search.after is not None:
        if not (cursor := _CURSOR.fullmatch(search.after)):
            raise Refused.because("bad_request", "malformed", "after")
        before = min(before, Place(int(cursor[1]), cursor[2]))
    return since, before


def _span(text: str, by_the_day: bool) -> tuple[int, int]:
    """The first millisecond of a day or a moment, and the first after it."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise Refused.because("bad_request", "bad_date") from None
    first = round(moment.replace(tzinfo=UTC if by_the_day else moment.tzinfo or UTC).timestamp() * 1000)
    return first, first + (DAY_MS if len(text) <= len("2024-12-31") else 1)
