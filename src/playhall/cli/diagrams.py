"""A record's board as plain text."""

from typing import Any

from msgspec import json
from msgspec.structs import replace

from playhall.records import Record
from playhall.records.record import rules_of


def diagram(record: Record, ply: int | None) -> str:
    """After `ply` moves, or all of them."""
    game, cut = rules_of(record.game), replace(record, moves=record.moves[:ply])
    state = cut.last_state()
    view = game.view(state, None)
    draw = {"draughts": _draughts, "oware": _oware, "described": _described}.get(view.get("board", ""))
    heading = f"After move {len(cut.moves)} of {len(record.moves)}" if cut.moves else "At the start"
    position = game.position(state)
    return "\n".join(
        [f"{heading}: {position}" if position else heading, *(draw(view) if draw else [view.get("text", "")])]
    ).rstrip()


def _draughts(view: dict[str, Any]) -> list[str]:
    """Square 1 is at the top. Each row ends with its first and last squares."""
    per_row = view["size"] // 2
    letters = str.maketrans("aAbB", "bBwW" if view["top"] == 0 else "wWbB")
    labels = view.get("labels", range(1, len(view["squares"]) + 1))
    first_column = view["cells"][0][1] if "cells" in view else 1
    rows = []
    for row in range(view["size"]):
        pieces = "   ".join(view["squares"][row * per_row : (row + 1) * per_row].translate(letters))
        shifted = f"  {pieces}" if (row + first_column) % 2 else f"{pieces}  "
        rows.append(f"  {shifted}   {labels[row * per_row]:>2}-{labels[(row + 1) * per_row - 1]}")
    return rows


def _described(view: dict[str, Any]) -> list[str]:
    from playhall.games.described_checks import read_board
    from playhall.terminal.boards.described_drawing import draw_cells

    drawing = draw_cells(read_board(json.encode(view)), {}, None, width=400, height=80)
    return ["".join(stroke.text for stroke in line).rstrip() for line in drawing.lines]


def _oware(view: dict[str, Any]) -> list[str]:
    def row(cells: Any) -> str:
        return "".join(f"{cell:>3}" for cell in cells)

    pits, (south, north) = view["pits"], view["stores"]
    return [row("fedcba"), f"{row(pits[:5:-1])}   North {north}", f"{row(pits[:6])}   South {south}", row("ABCDEF")]
