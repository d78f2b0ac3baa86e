"""A tournament's games as records. It reads the store and runs the rules, so it is for a thread."""

from collections.abc import Iterator

from msgspec.structs import replace
from sqlalchemy import Engine

from playhall.games import Outcome
from playhall.hall.matches.access import Access, access
from playhall.hall.matches.free_text import FreeTextFilter
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.people.membership import Membership
from playhall.hall.people.person import Person
from playhall.hall.storage.read_requests import StoredMatch
from playhall.protocol.events import Tournament
from playhall.protocol.tournaments import Board
from playhall.records import Player, Record
from playhall.records.results import RECORDED, stated_winners
from playhall.server.core.giving_way import give_way
from playhall.server.http.records.for_board import WINNERS, with_tags
from playhall.server.http.records.from_archive import stored_record
from playhall.store import reads
from playhall.store.statements import batches
from playhall.store.tables.matches import MATCHES_A_READ


def tournament_records(
    engine: Engine, tournament: Tournament, viewer: int | None, membership: Membership, hidden: FreeTextFilter
) -> Iterator[Record]:
    """The finished games that the viewer may see, by round and board. A viewer of None sees them all."""
    names = {each.entrant: each.name for each in tournament.standings}
    in_order = sorted(tournament.boards, key=lambda board: (board.round, board.table, board.board))
    games = [(id, board) for board in in_order for id in _matches_at(board)]
    for some in batches(games, MATCHES_A_READ):
        boards = dict(some)
        found = {match.id: match for match in reads.archived(engine, boards)}
        for id, board in boards.items():
            give_way()
            if id in found and (viewer is None or _may_see(found[id], viewer, membership)):
                record = stored_record(found[id], hidden)
                if id == board.record:
                    record = _as_entered(record, board, names)
                if record.moves:
                    place = {"Round": str(board.round or "-"), "Board": str(board.table)}
                    yield with_tags(record, {"Event": tournament.name} | place)


def _matches_at(board: Board) -> Iterator[str]:
    has_game = board.reason == "entered" and board.result in WINNERS
    return filter(None, [*board.drawn, board.match, board.record if has_game else None])


def _may_see(match: StoredMatch, viewer: int, membership: Membership) -> bool:
    sheet = Scoresheet.of(match.entries)
    players = [Person(user) for id, user in match.users.items() if id in sheet.players]
    return access(sheet, players, viewer, membership) is Access.YES


def _as_entered(record: Record, board: Board, names: dict[int, str]) -> Record:
    """The board has the last word on who played and who won, as it may have been corrected since."""
    winners = WINNERS[board.result]
    outcome = record.outcome if stated_winners(record) == winners else Outcome(winners, RECORDED)
    return replace(record, outcome=outcome, players=[Player(names[each]) for each in board.players if each])
