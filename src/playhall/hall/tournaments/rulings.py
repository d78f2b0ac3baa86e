"""An organiser's rulings on a board: its result, playing it again, and more time."""

from playhall.hall.core.clock import Millis
from playhall.hall.people.person import Person
from playhall.hall.storage.tournaments import Board
from playhall.hall.tournaments.formats.pacing import too_late
from playhall.hall.tournaments.log import TournamentLog
from playhall.hall.tournaments.registry import TournamentRegistry
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused
from playhall.protocol.tournament_commands import Organise


class Rulings:
    def __init__(self, registry: TournamentRegistry, log: TournamentLog) -> None:
        self._registry = registry
        self._log = log

    def rule(self, tournament: Tournament, person: Person, command: Organise, now: Millis) -> None:
        board = tournament.boards.get(command.board or 0)
        if board is None or board.players[1] is None or board.reason == "annulled":
            raise Refused.because("not_found", "unknown_board")
        self._apply(tournament, board, command, now)
        ruled = tournament.boards[board.number]
        changed = (ruled.result, ruled.reason) != (board.result, board.reason)
        if changed or command.action != "decide":
            self._log.add(tournament, person, command.action, **_details(board, ruled))
        if changed and board.round < tournament.row.round:
            tournament.change(outdated_round=tournament.row.round)

    def _apply(self, tournament: Tournament, board: Board, command: Organise, now: Millis) -> None:
        if command.action == "decide":
            if command.result is None or (command.result == "draw" and command.forfeit):
                raise Refused.because("bad_request", "malformed", "result")
            self._decide(tournament, board, command.result, "forfeit" if command.forfeit else "entered", now)
        elif command.action == "replay":
            self._replay(tournament, board, now)
        elif board.result is not None:
            raise too_late()
        elif board.due is not None:
            due = tournament.format.pacing.renewed_deadline(board)
            tournament.change_board(board, due=board.due + tournament.settings.round_ms if due == board.due else due)
        elif board.number in tournament.waits:
            tournament.wait_for(board, tournament.waits[board.number] + tournament.settings.first_move_ms)

    def _decide(self, tournament: Tournament, board: Board, result: str, reason: str, now: Millis) -> None:
        if tournament.format.goes_on_after(board, result) and tournament.row.status == "finished":
            self._registry.reopen(tournament)
        tournament.format.decide(board, result, reason, now)
        if tournament.row.status == "finished" and (result, reason) != (board.result, board.reason):
            tournament.change(final=tournament.format.standings())

    def _replay(self, tournament: Tournament, board: Board, now: Millis) -> None:
        """The last result ends a tournament at once, so taking one away must be able to open it again."""
        tournament.format.pacing.require_replayable(board)
        if not all(tournament.entrants[number].stays for number in board.entrants):
            raise Refused.because("forbidden", "entrant_gone")
        if tournament.row.status == "finished":
            self._registry.reopen(tournament)
        tournament.require_unfinished()
        tournament.format.replay(board, now)


def _details(before: Board, after: Board) -> dict[str, object]:
    return {
        "board": before.number,
        "round": before.round,
        "table": before.table,
        "entrants": before.entrants,
        "old_result": before.result,
        "old_reason": before.reason,
        "result": after.result,
        "reason": after.reason,
    }
