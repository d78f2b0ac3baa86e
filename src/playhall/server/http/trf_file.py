"""A Swiss or a round robin as a TRF, FIDE's Tournament Report File. It is ASCII, so that a column is a byte."""

from collections.abc import Iterator

from anyascii import anyascii

from playhall.protocol import Refused
from playhall.protocol.events import Tournament
from playhall.protocol.tournaments import Board, Standing

_TYPES = {"swiss": "Swiss", "round_robin": "Round Robin", "league": "Round Robin"}
_TIE_BREAKS = {
    "Swiss": {
        "buchholz_cut": "BH/C1",
        "buchholz": "BH",
        "buchholz_median": "BH/M1",
        "sonneborn_berger": "SB",
        "direct": "DE",
        "progressive": "PS",
        "wins": "WIN",
        "games_won": "WON",
    },
    "Round Robin": {"direct": "DE/P", "sonneborn_berger": "SB/P", "wins": "WIN", "games_won": "WON"},
}
"""FIDE's code for each. `/P` has a forfeit count as a game."""

_PLAYED = {"first": "10", "second": "01", "draw": "==", "neither": "00"}
_FORFEITED = {"first": "+-", "second": "-+", "neither": "--"}
_CUT_SHORT, _UNDECIDED = "LL", "  "
_BYES = {"first": "U", "draw": "H", "neither": "Z"}
_WINS, _DRAWS = "1+U", "=H"
_UNPAIRED = "0000 - Z"
_NAME_WIDTH, _ID_WIDTH = 33, 11


def report_trf(tournament: Tournament) -> bytes:
    if tournament.format not in _TYPES or not tournament.round:
        raise Refused.because("not_found", "no_report")
    field = sorted(tournament.standings, key=lambda each: each.seed or 0)
    numbers = {each.entrant: number for number, each in enumerate(field, 1)}
    boards = _counted(tournament.boards)
    rounds = range(1, 1 + max((board.round for board in boards), default=0))
    cells = {key: cell for board in boards for key, cell in _cells(board, numbers)}
    lines = _header(tournament, len(rounds) if tournament.status == "finished" else tournament.rounds)
    for each in field:
        results = [cells.get((each.entrant, round), _UNPAIRED) for round in rounds]
        lines.append(_player(numbers[each.entrant], each, results, tournament.terms.points))
    return "".join(line + "\r\n" for line in lines).encode("ascii")


def _header(tournament: Tournament, rounds: int | None) -> list[str]:
    kind, (win, draw, loss) = _TYPES[tournament.format], tournament.terms.points
    codes = _TIE_BREAKS[kind]
    if not any(board.reason in ("no_show", "withdrawn", "forfeit") for board in tournament.boards):
        # The hall's wins count forfeits and not byes. WIN counts both, and WON neither.
        codes = codes | {"wins": "WON"}
    worth = {"W": win, "D": draw, "L": loss, "A": loss, "P": win}
    return [
        f"012 {_ascii(tournament.name)}",
        f"062 {len(tournament.standings)}",
        f"072 {sum(bool(each.rating) for each in tournament.standings)}",
        f"092 Individual: {kind}",
        f"102 {_ascii(tournament.organiser.name)}",
        f"142 {rounds}",
        "162  " + "    ".join(f"{result}{points:4.1f}" for result, points in worth.items()),
        "212 " + ",".join(["PTS", *(codes[name] for name in tournament.tie_breaks)]),
    ]


def _counted(boards: list[Board]) -> list[Board]:
    """As in the standings, a round that was cut short before it had a result is dropped."""
    games = [board for board in boards if board.players[1] and board.reason not in ("withdrawn", "annulled")]
    contested = {board.round for board in games if board.reason != "unplayed"}
    dropped = {board.round for board in games} - contested
    return [board for board in boards if board.reason != "annulled" and board.round not in dropped]


def _cells(board: Board, numbers: dict[int, int]) -> Iterator[tuple[tuple[int, int], str]]:
    """By entrant and round: the opponent, the colour and the result. Whoever moves first is White."""
    first, second = board.players
    if second is None:
        yield (first, board.round), f"0000 - {_BYES[board.result or 'neither']}"
    else:
        results = _results(board)
        yield (first, board.round), f"{numbers[second]:4} w {results[0]}"
        yield (second, board.round), f"{numbers[first]:4} b {results[1]}"


def _results(board: Board) -> str:
    if board.result is None:
        return _UNDECIDED
    if board.reason == "unplayed":
        return _CUT_SHORT
    return (_PLAYED if board.reason in ("played", "entered") else _FORFEITED)[board.result]


def _player(number: int, line: Standing, results: list[str], worth: tuple[float, ...]) -> str:
    """Sex, title, federation and birth date stay blank. From 100 points there is no room for a half."""
    name = _ascii(line.entered_name or line.name)[:_NAME_WIDTH]
    scored = "".join(result[-1] for result in results)
    points = worth[0] * sum(map(scored.count, _WINS)) + worth[1] * sum(map(scored.count, _DRAWS))
    id = line.federation_id or ""
    id = id if id.isascii() and id.isdigit() and len(id) <= _ID_WIDTH else ""
    total = f"{points:4.1f}" if points < 100 else f"{int(points):4}"
    head = f"001 {number:4} {'':4} {name:{_NAME_WIDTH}} {line.rating or '':>4} {'':3} {id:>{_ID_WIDTH}} {'':10}"
    return "  ".join([f"{head} {total} {line.rank:4}", *results])


def _ascii(text: str) -> str:
    return " ".join(anyascii(text).split())
