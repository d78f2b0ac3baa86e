"""From the hall's matches to records. It reads the store and runs the rules, so it is for a thread."""

from collections.abc import Iterable, Iterator

from msgspec import convert, json, to_builtins
from msgspec.structs import replace
from sqlalchemy import Engine

from playhall.hall.matches.free_text import SHOW_ALL, FreeTextFilter
from playhall.hall.matches.match import users_of
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.matches.snapshots import archived_record
from playhall.hall.people.membership import NO_CLASSES, Membership
from playhall.hall.people.person import Person
from playhall.hall.storage.entries import Forfeited
from playhall.hall.storage.read_requests import StoredMatch
from playhall.locales import english
from playhall.protocol import Refused, events
from playhall.protocol.archive import Search
from playhall.records import Forfeit, Record, formats_of
from playhall.server.core.giving_way import give_way
from playhall.server.http.archive.search import every_page
from playhall.server.http.records.parse import SPECTATORS_TAG
from playhall.store.dialects import snapshot
from playhall.store.tables.matches import archived_matches
from playhall.store.tables.tournaments import tournaments_with_ids


def check_format(game: str, format: str) -> None:
    if format not in (formats := formats_of(game)):
        message = english("error.no_format", format=format.upper(), formats=" or ".join(map(str.upper, formats)))
        raise Refused("not_found", "no_format", message)


def record_of(shown: events.Record) -> Record:
    if any(move.move is None for move in shown.moves):
        raise Refused.because("bad_request", "not_finished")
    record = convert(to_builtins(shown), Record)
    if shown.spectators != "anyone":
        record.tags[SPECTATORS_TAG] = shown.spectators
    return record


def archived_records(engine: Engine, ids: Iterable[str], hidden: FreeTextFilter = SHOW_ALL) -> dict[str, Record]:
    """Those of these matches that are in the archive. A tournament's has its name and round."""
    with snapshot(engine) as connection:
        matches = archived_matches(connection, ids)
        opened = {match.id: Scoresheet.of(match.entries[:1]).opened for match in matches}
        tournaments = tournaments_with_ids(connection, filter(None, (each.tournament for each in opened.values())))
    rounds = {
        id: board.round for each in tournaments.values() for board in each.boards for id in (board.match, *board.drawn)
    }
    records = {}
    for match in matches:
        give_way()
        record = records[match.id] = stored_record(match, hidden)
        if tournament := tournaments.get(opened[match.id].tournament or ""):
            record.tags["Event"] = tournament.row.settings.name
        if round := rounds.get(match.id):
            record.tags["Round"] = str(round)
    return records


def stored_record(match: StoredMatch, hidden: FreeTextFilter = SHOW_ALL) -> Record:
    """A move that is hidden from the reader is written as a question mark."""
    sheet = Scoresheet.of(match.entries)
    record = _whole_record(match, sheet)
    authors = users_of(sheet, {id: Person(user) for id, user in match.users.items()})
    moves = [
        replace(each, move="?") if hidden.hides(record.game, authors[each.seat], each.move) else each
        for each in record.moves
    ]
    return replace(record, moves=moves)


def _whole_record(match: StoredMatch, sheet: Scoresheet) -> Record:
    if sheet.imported and sheet.imported.record:
        return replace(json.decode(sheet.imported.record, type=Record), match=match.id)
    record = record_of(archived_record(match.id, sheet, {id: Person(user) for id, user in match.users.items()}))
    for index, step in enumerate(sheet.steps):
        if isinstance(step, Forfeited) and (ply := index - len(record.forfeits)) < len(sheet.moves):
            record.forfeits.append(Forfeit(ply, step.seat, step.reason))
    return record


class Export:
    """The records of a whole search. `left_out` counts those passed over so far, which the format cannot hold."""

    def __init__(
        self,
        engine: Engine,
        search: Search,
        viewer: int | None,
        format: str,
        hidden: FreeTextFilter = SHOW_ALL,
        membership: Membership = NO_CLASSES,
    ) -> None:
        if search.game is not None:
            check_format(search.game, format)
        self._engine = engine
        self._pages = every_page(engine, search, viewer, membership)
        self._format = format
        self._hidden = hidden
        self.count = self.left_out = 0

    def __iter__(self) -> Iterator[Record]:
        for page in self._pages:
            ids = [each.match for each in page.matches if self._format in formats_of(each.game)]
            self.left_out += len(page.matches) - len(ids)
            found = archived_records(self._engine, ids, self._hidden)
            for record in filter(None, map(found.get, ids)):
                self.count += 1
                yield record
