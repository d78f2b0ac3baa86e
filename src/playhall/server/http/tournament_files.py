"""A tournament's standings, results and boards for a spreadsheet."""

from playhall.hall.storage.tournaments import FORFEITS
from playhall.protocol.events import Tournament
from playhall.protocol.tournaments import Board
from playhall.server.core.giving_way import give_way
from playhall.server.http.csv_file import as_text, csv_bytes

_SEATS = "first", "second"
_ALONE: dict[tuple[str | None, str | None], str] = {
    ("requested", "draw"): "half_bye",
    ("requested", "neither"): "zero_bye",
    ("missed", "draw"): "half_missed",
}


def standings_csv(tournament: Tournament) -> bytes:
    rows: list[list[object]] = [
        ["rank", "name", "points", "won", "drawn", "lost", *tournament.tie_breaks, "seed", "status"]
    ]
    for each in tournament.standings:
        figures = (f"{figure:g}" for figure in (each.points, each.won, each.drawn, each.lost, *each.tie_breaks))
        rows.append([each.rank, as_text(each.name), *figures, each.seed, each.status])
    return csv_bytes(rows)


def results_csv(tournament: Tournament) -> bytes:
    """The standings with each entrant's details and rounds. An opponent is known by their `number`."""
    rounds = sorted({board.round for board in tournament.boards if board.round})
    boards = {(board.round, number): board for board in tournament.boards for number in board.players}
    details = "rank", "number", "name", "club", "category", "federation_id", "rating"
    of_rounds = (f"round_{round}_{part}" for round in rounds for part in ("opponent", "seat", "result"))
    rows: list[list[object]] = [
        [*details, "points", "won", "drawn", "lost", *tournament.tie_breaks, "status", *of_rounds]
    ]
    for each in tournament.standings:
        give_way()
        typed = (as_text(text or "") for text in (each.name, each.club, each.category, each.federation_id))
        figures = (f"{figure:g}" for figure in (each.points, each.won, each.drawn, each.lost, *each.tie_breaks))
        played = (cell for round in rounds for cell in _round_cells(boards.get((round, each.entrant)), each.entrant))
        status = "disqualified" if each.disqualified else each.status
        rows.append([each.rank, each.entrant, *typed, each.rating, *figures, status, *played])
    return csv_bytes(rows)


def boards_csv(tournament: Tournament) -> bytes:
    names: dict[int | None, str] = {each.entrant: as_text(each.name) for each in tournament.standings}
    rows: list[list[object]] = [
        ["round", "board", "first_number", "first", "second_number", "second", "result", "reason", "match"]
    ]
    for board in sorted(tournament.boards, key=lambda board: (board.round, board.table, board.board)):
        give_way()
        players = (cell for number in board.players for cell in (number, names.get(number)))
        match = as_text(board.match or board.record or "")
        rows.append([board.round or None, board.table, *players, board.result, board.reason, match])
    return csv_bytes(rows)


def _round_cells(board: Board | None, entrant: int) -> tuple[object, object, object]:
    if board is None:
        return None, None, None
    if board.players[1] is None:
        return None, None, _ALONE.get((board.reason, board.result), board.reason)
    seat = board.players.index(entrant)
    return board.players[1 - seat], _SEATS[seat], _result_for(board, _SEATS[seat])


def _result_for(board: Board, seat: str) -> str | None:
    if board.result is None:
        return None
    if board.reason in ("unplayed", "annulled"):
        return board.reason
    result = "draw" if board.result == "draw" else "win" if board.result == seat else "loss"
    return f"forfeit_{result}" if board.reason in FORFEITS else result
