"""The moves of a game on a real board: an imported match that its board points to."""

from contextlib import suppress
from typing import NamedTuple

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.people.person import Person
from playhall.hall.storage.tournaments import Board, TournamentRow
from playhall.hall.storage.writes import Archive, Unarchive
from playhall.hall.tournaments.service import TournamentService
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused


class Seat(NamedTuple):
    name: str
    user_id: int | None


class PlayedBoard(NamedTuple):
    """What a record is compared with. `readers` may see its moves even if the event has no spectators."""

    row: TournamentRow
    board: Board
    seats: list[Seat]
    readers: list[int]


class BoardRecords:
    def __init__(self, context: Context, tournaments: TournamentService) -> None:
        self._context = context
        self._tournaments = tournaments

    def board(self, id: str, number: int, person: Person, now: Millis) -> PlayedBoard:
        """Refuses unless this person may run the tournament."""
        tournament = self._tournaments.registry.managed(id, person, now)
        if (board := tournament.boards.get(number)) is None or len(board.entrants) < 2:
            raise Refused.because("not_found", "unknown_board")
        seats = [Seat(tournament.name_of(each), tournament.entrants[each].user_id) for each in board.entrants]
        officials = (each.id for each in (tournament.organiser, *tournament.arbiters))
        return PlayedBoard(tournament.row, board, seats, [*officials, *filter(None, (each.user_id for each in seats))])

    def replace(self, seen: Board, old: Archive | None, new: Archive | None, person: Person, now: Millis) -> None:
        """Refuses if the board is no longer as it was `seen`."""
        tournament = self._tournaments.registry.managed(seen.tournament, person, now)
        if tournament.boards.get(seen.number) != seen:
            raise Refused.because("forbidden", "board_changed")
        if (id := new.match if new else None) == seen.record:
            return
        if old:
            self._context.outbox.writes.append(Unarchive(old))
        if new:
            self._context.outbox.writes.append(new)
        self._point(tournament, seen, id, person, now)

    def detach(self, id: str, match: str, person: Person, now: Millis) -> None:
        """For a record that is being removed from the archive by whoever attached it, or by a moderator."""
        with suppress(Refused):
            tournament = self._tournaments.registry.get(id, person, now)
            for board in tournament.boards_where(lambda board: board.record == match):
                self._point(tournament, board, None, person, now)

    def _point(self, tournament: Tournament, board: Board, record: str | None, person: Person, now: Millis) -> None:
        tournament.change_board(board, record=record)
        action = "attach_record" if record else "remove_record"
        self._tournaments.log.add(tournament, person, action, board=board.number, round=board.round, table=board.table)
        self._tournaments.director.changed(tournament, now)
