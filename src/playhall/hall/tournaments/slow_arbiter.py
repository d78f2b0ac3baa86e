"""The arbiter of boards that are played as slow matches, which are mostly asleep."""

from typing import Any

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.tables import Tables
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.slow.upkeep import SlowUpkeep
from playhall.hall.storage.tournaments import Board
from playhall.hall.tournaments.arbiter import Arbiter
from playhall.hall.tournaments.tournament import Tournament


class SlowArbiter(Arbiter):
    """Nobody is waited for. What is stored of a board and its entrants is what counts: a match that is asleep when
    they change is put in line to be woken, and is then made to follow them."""

    def __init__(
        self, context: Context, referee: Referee, tables: Tables, slow: SlowMatches, upkeep: SlowUpkeep
    ) -> None:
        super().__init__(context, referee, tables)
        self._slow = slow
        self._upkeep = upkeep

    def check_board(self, tournament: Tournament, board: Board, now: Millis) -> None:
        if gone := self._given_up(tournament, board):
            self.forfeit(tournament, board, gone, "withdrawn", now)
        elif self._can_open(tournament, board):
            people = [tournament.people[number] for number in board.entrants]
            match = self._tables.open(tournament.settings.setup, [*people], now, tournament=tournament.id)
            tournament.change_board(board, match=match.id)
            if match.sheet.status == "over":
                self.ended(tournament, match, now)

    def can_sit(self, tournament: Tournament, number: int) -> bool:
        """A board waits while either player has all the slow matches that one may have."""
        return self._slow.has_room(tournament.people[number])

    def restore(self, tournament: Tournament, now: Millis) -> None:
        for board in tournament.in_play():
            if not self.is_in_play(board) and tournament.settings.setup.game in self._context.games:
                tournament.change_board(board, match=None)

    def pause(self, tournament: Tournament, now: Millis) -> None:
        """Every match goes on."""

    def is_in_play(self, board: Board) -> bool:
        return self._slow.get(board.match or "") is not None

    def forfeit(self, tournament: Tournament, board: Board, losers: list[int], reason: str, now: Millis) -> None:
        if asleep := self._sleeping_match(board):
            self._upkeep.attend_to(asleep)
        else:
            super().forfeit(tournament, board, losers, reason, now)

    def settle(self, tournament: Tournament, board: Board, now: Millis, **changes: Any) -> None:
        if asleep := self._sleeping_match(board):
            self._upkeep.attend_to(asleep)
        super().settle(tournament, board, now, **changes)

    def wake_outdated(self, tournaments: dict[str, Tournament]) -> None:
        """The hall may have been killed while such matches were in line."""
        for summary in self._slow:
            if summary.tournament:
                tournament = tournaments.get(summary.tournament)
                board = tournament.board_in_play(summary.id) if tournament else None
                if tournament is None or board is None or self._given_up(tournament, board):
                    self._upkeep.attend_to(summary.id)

    def check_match(self, tournament: Tournament | None, match: Match, now: Millis) -> None:
        """Abort a match whose board has been ruled on, and forfeit it for whoever has left the tournament."""
        board = tournament.board_in_play(match.id) if tournament else None
        if tournament and board:
            self.check_board(tournament, board, now)
        else:
            self._referee.end(match, "aborted", now)

    def _can_open(self, tournament: Tournament, board: Board) -> bool:
        unopened = board.match is None and tournament.is_online(board)
        return unopened and all(self.can_sit(tournament, number) for number in board.entrants)

    def _sleeping_match(self, board: Board) -> str | None:
        return board.match if self.is_in_play(board) and not self.match_at(board) else None
