"""One board at a time: taking its players to it, waiting for them, and writing down its result."""

from collections.abc import Collection
from typing import Any

from playhall.hall.core.clock import Millis, millis
from playhall.hall.core.context import Context
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.tables import Tables
from playhall.hall.ratings.scoring import is_a_draw
from playhall.hall.storage.tournaments import Board
from playhall.hall.tournaments.tournament import Tournament


def won_by(board: Board, winners: Collection[int]) -> str:
    """The result that gives the board to the one entrant here, or else to neither."""
    if len(winners) != 1:
        return "neither"
    return "first" if board.players[0] in winners else "second"


class Arbiter:
    def __init__(self, context: Context, referee: Referee, tables: Tables) -> None:
        self._context = context
        self._referee = referee
        self._tables = tables

    def check_board(self, tournament: Tournament, board: Board, now: Millis) -> None:
        """Do whatever is due at an undecided board."""
        if gone := self._given_up(tournament, board):
            self.forfeit(tournament, board, gone, "withdrawn", now)
        elif match := self.match_at(board):
            self._await_first_moves(tournament, board, match, now)
        elif board.match is None and tournament.is_online(board) and now >= tournament.rests.get(board.number, now):
            if board.due is None:
                self._call(tournament, board, now)
            elif all(self._is_ready(tournament, board, number) for number in board.entrants):
                self._open(tournament, board, now)

    def restore(self, tournament: Tournament, now: Millis) -> None:
        """After a restart every wait begins again, and is long enough to reconnect in."""
        until = now + max(tournament.settings.first_move_ms, millis(self._context.policy.grace))
        for board in tournament.undecided():
            if match := self.match_at(board):
                tournament.awaited[board.number] = {*match.sheet.yet_to_move} & {*match.to_move}
            elif board.match is not None and tournament.settings.setup.game in self._context.games:
                # The game has changed and cannot replay the match, so the board is played afresh.
                board = tournament.change_board(board, match=None)
            if match or (board.match is None and board.due is None and tournament.is_online(board)):
                tournament.wait_for(board, until)

    def pause(self, tournament: Tournament, now: Millis) -> None:
        """Nobody is waited for, and a match that lacks a first move is to begin again."""
        for board in tournament.undecided():
            tournament.stop_waiting(board)
            if (match := self.match_at(board)) and match.sheet.yet_to_move:
                self.reopen(tournament, board, now)

    def is_in_play(self, board: Board) -> bool:
        return self.match_at(board) is not None

    def match_at(self, board: Board) -> Match | None:
        match = self._referee.matches.get(board.match or "")
        return match if match and match.sheet.status == "playing" else None

    def plies_at(self, board: Board) -> int:
        """For a board whose match is in play or has just ended."""
        return len(self._referee.get(board.match or "").sheet.moves)

    def can_sit(self, tournament: Tournament, number: int) -> bool:
        person = tournament.people[number]
        matches = [self._referee.matches[id] for id in person.matches]
        kept = [match for match in matches if not match.can_be_interrupted]
        elsewhere = all(match.sheet.opened.tournament != tournament.id for match in kept)
        return bool(person.sessions) and len(kept) < person.capacity and elsewhere

    def has_given_up(self, tournament: Tournament, board: Board, number: int) -> bool:
        """Whether an entrant has gone and loses the board by it. A seat that has finished keeps its result."""
        entrant = tournament.entrants[number]
        if entrant.stays:
            return False
        match = self.match_at(board)
        return entrant.disqualified or match is None or board.players.index(number) not in match.situation.finished

    def forfeit(self, tournament: Tournament, board: Board, losers: list[int], reason: str, now: Millis) -> None:
        if match := self.match_at(board):
            seats = [board.players.index(number) for number in losers]
            self._referee.forfeit(match, seats, "no_show" if reason == "no_show" else "left", now)
        else:
            self.settle(tournament, board, now, result=won_by(board, set(board.entrants) - set(losers)), reason=reason)

    def settle(self, tournament: Tournament, board: Board, now: Millis, **changes: Any) -> None:
        """Change a board's result or players. A match in play at it is aborted."""
        match = self.match_at(board)
        tournament.stop_waiting(board)
        tournament.change_board(board, **changes)
        if match:
            self._referee.end(match, "aborted", now)

    def reopen(self, tournament: Tournament, board: Board, now: Millis, **changes: Any) -> None:
        self.settle(tournament, board, now, result=None, reason=None, match=None, **changes)

    def ended(self, tournament: Tournament, match: Match, now: Millis) -> None:
        """Called as the match ends, so that its points are in the same transaction."""
        board = tournament.board_in_play(match.id)
        if board is None or (ended := match.sheet.ended) is None:
            return
        winners = [board.entrants[seat] for seat in ended.winners]
        if ended.reason == "no_show":
            for number in sorted(set(board.entrants) - set(winners)):
                tournament.format.missed_board(number)
        if len(winners) == 1 or ended.reason == "no_show":
            reason = "no_show" if ended.reason == "no_show" else "played"
            self.settle(tournament, board, now, result=won_by(board, winners), reason=reason)
        elif ended.reason == "abandoned" and (tournament.row.status == "paused" or board.due is not None):
            self.reopen(tournament, board, now)
        else:
            tournament.format.no_winner(board, bool(winners) or is_a_draw(match, ended.reason), now)

    def _given_up(self, tournament: Tournament, board: Board) -> list[int]:
        return [number for number in board.entrants if self.has_given_up(tournament, board, number)]

    def _call(self, tournament: Tournament, board: Board, now: Millis) -> None:
        if board.number not in tournament.waits:
            tournament.wait_for(board, now + tournament.settings.first_move_ms)
            for number in board.entrants:
                self._referee.make_room(tournament.people[number], now)
        missing = [number for number in board.entrants if not self.can_sit(tournament, number)]
        if not missing:
            self._open(tournament, board, now)
        elif now >= tournament.waits[board.number]:
            for number in sorted(missing):
                tournament.format.missed_board(number)
            self.forfeit(tournament, board, missing, "no_show", now)

    def _open(self, tournament: Tournament, board: Board, now: Millis) -> None:
        people = [tournament.people[number] for number in board.entrants]
        for number, person in zip(board.entrants, people, strict=True):
            self._referee.make_room(person, now)
            tournament.cancel_ready(number)
        match = self._tables.open(tournament.settings.setup, [*people], now, tournament=tournament.id)
        tournament.stop_waiting(board)
        self._await_first_moves(tournament, tournament.change_board(board, match=match.id), match, now)
        if match.sheet.status == "over":
            self.ended(tournament, match, now)

    def _await_first_moves(self, tournament: Tournament, board: Board, match: Match, now: Millis) -> None:
        if not match.sheet.yet_to_move or match.sheet.opened.lesson:
            tournament.stop_waiting(board)
            return
        before = tournament.awaited.get(board.number, set())
        awaited = tournament.awaited[board.number] = {*match.sheet.yet_to_move} & {*match.to_move}
        if match.sheet.paused or not awaited <= before or board.number not in tournament.waits:
            tournament.wait_for(board, now + tournament.settings.first_move_ms)
        elif awaited and now >= tournament.waits[board.number]:
            self.forfeit(tournament, board, [board.entrants[seat] for seat in sorted(awaited)], "no_show", now)

    def _is_ready(self, tournament: Tournament, board: Board, number: int) -> bool:
        """At a board with a deadline, a person says when they will play. A bot always will."""
        willing = tournament.people[number].bot or number in tournament.ready.get(board.number, ())
        return willing and self.can_sit(tournament, number)
