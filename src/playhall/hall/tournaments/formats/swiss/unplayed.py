"""The rounds of a Swiss that someone sits out: those they ask for, and those from before they came."""

from playhall.hall.storage.tournaments import Board, Entrant
from playhall.hall.tournaments.formats.swiss.field import claim_to_first_move
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused

_RESULTS = {"half": "draw", "zero": "neither"}


def add_requested_byes(tournament: Tournament) -> None:
    """Call once the present round has its boards. The requests are kept, in case the round is taken back."""
    round = tournament.row.round
    boards = tournament.boards_where(lambda board: board.round == round)
    paired = {number for board in boards for number in board.entrants}
    resting = [each for each in tournament.field() if each.stays and each.number not in paired and each.bye_in(round)]
    for table, entrant in enumerate(resting, len(boards) + 1):
        _excuse(tournament, entrant.number, round, table, entrant.bye_in(round) or "zero", "requested")


def add_missed_rounds(tournament: Tournament, latecomer: int) -> None:
    last_tables = _last_tables(tournament)
    for round in range(1, tournament.row.round + 1):
        _excuse(
            tournament, latecomer, round, last_tables.get(round, 0) + 1, tournament.settings.missed_rounds, "missed"
        )


def seat_latecomer(tournament: Tournament, entrant: Entrant) -> None:
    """They play whoever has the present round's bye, or else have it themselves."""
    round, number = tournament.row.round, entrant.number
    boards = tournament.boards_where(lambda board: board.round == round)
    own = next((board for board in boards if number in board.players), None)
    if own and not own.excused:
        raise Refused.because("forbidden", "already_paired")
    byes = [board for board in boards if board.reason == "bye"]
    bye = next((board for board in byes if tournament.entrants[board.players[0]].stays), None)
    if bye:
        holder = bye.players[0]
        _require_may_meet(tournament, holder, number)
        latecomer_first = _claim(tournament, number) > _claim(tournament, holder)
        players = (number, holder) if latecomer_first else (holder, number)
        tournament.change_board(bye, players=players, result=None, reason=None)
        if own:
            tournament.change_board(own, round=0, result="neither", reason="annulled")
    elif own:
        tournament.change_board(own, result="first", reason="bye")
    else:
        tournament.add_board(round, _last_tables(tournament)[round] + 1, (number, None))


def _require_may_meet(tournament: Tournament, one: int, other: int) -> None:
    users = {tournament.entrants[one].user_id, tournament.entrants[other].user_id}
    met = any(other in board.players for board in _boards_of(tournament, one))
    if met or any(users == set(pair) for pair in tournament.apart):
        raise Refused.because("forbidden", "cannot_meet")


def _claim(tournament: Tournament, number: int) -> int:
    return claim_to_first_move(
        [board.players.index(number) for board in _boards_of(tournament, number) if board.played]
    )


def _boards_of(tournament: Tournament, number: int) -> list[Board]:
    return [board for board in tournament.numbered(tournament.index.boards_of(number)) if board.reason != "annulled"]


def _last_tables(tournament: Tournament) -> dict[int, int]:
    """The highest table of each round."""
    last: dict[int, int] = {}
    for board in tournament.boards.values():
        last[board.round] = max(last.get(board.round, 0), board.table)
    return last


def _excuse(tournament: Tournament, number: int, round: int, table: int, worth: str, reason: str) -> None:
    board = Board(tournament.id, len(tournament.boards) + 1, round, table, (number, None), _RESULTS[worth], reason)
    tournament.change_board(board)
