"""The lines beside a board: who plays, with their scores and clocks, and the latest moves."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from playhall.locales import say
from playhall.protocol import User, events
from playhall.terminal.boards import Board
from playhall.terminal.drawing import Drawing, fit
from playhall.wording.terms import player_name, time_text

_QUALITY_BARS = {None: "   ", 1: "⡀  ", 2: "⣠  ", 3: "⣠⡆ ", 4: "⣠⣾ "}


@dataclass(frozen=True, slots=True)
class Seat:
    player: User | None
    to_move: bool
    clock_ms: float | None
    note: str = ""
    quality: int | None = None
    low_time_ms: float = 0


def draw_seats(board: Board, seats: Sequence[Seat], width: int) -> Drawing:
    """The viewer's own seat comes last, as their side of the board is the lower. A name's spot is its user's id."""
    drawing = Drawing()
    for line, number in enumerate(sorted(range(len(seats)), key=lambda number: number == board.near)):
        seat, (badge, ink) = seats[number], board.badge(number)
        clock = "" if seat.clock_ms is None else f" {time_text(seat.clock_ms):>5}"
        score, note = f" {board.score(number):>2}", f" {seat.note}" if seat.note else ""
        drawing.put(line, "▸" if seat.to_move else " ", "bold yellow")
        drawing.put(line, badge, ink).put(line, " " * bool(badge))
        if any(each.quality for each in seats):
            drawing.put(line, _QUALITY_BARS[seat.quality], "dim")
        room, name = width - drawing.width_of(line) - len(score + clock), player_name(seat.player)
        spot = seat.player.id if seat.player and seat.player.id > 0 else None
        drawing.put(line, fit(name, max(4, min(cell_len(name), room - len(note)))).rstrip(), "bold", spot)
        drawing.put(line, fit(note, max(0, width - len(score + clock) - drawing.width_of(line))), "dim")
        hurry = seat.to_move and seat.clock_ms is not None and seat.clock_ms < seat.low_time_ms
        drawing.put(line, score).put(line, clock, "bold reverse red" if hurry else "bold" if seat.to_move else "dim")
    return drawing


def draw_moves(board: Board, moves: Sequence[events.Played], width: int, height: int) -> Drawing:
    """As many of the latest as fit, numbered by pairs."""
    lines: list[list[str]] = [[]]
    for at in range((len(moves) - 1) // 2 * 2, -1, -2):
        labels = (board.move_label(each.move) if each.move else say("moves.hidden") for each in moves[at : at + 2])
        pair = f"{at // 2 + 1}. " + " ".join(labels)
        if lines[0] and cell_len("  ".join([pair, *lines[0]])) > width:
            if len(lines) == height:
                break
            lines.insert(0, [])
        lines[0].insert(0, pair)
    drawing = Drawing()
    for line, pairs in enumerate(lines):
        drawing.put(line, fit("  ".join(pairs) or say("moves.none"), width), "dim")
    return drawing
