"""`playhall analyse`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from playhall.cli.options import reported

if TYPE_CHECKING:
    from playhall.engines import Analysis


def analyse(
    game: Annotated[str, Argument(metavar="GAME", help="Oware or any draughts, by its id, such as oware or checkers.")],
    position: Annotated[str, Argument(metavar="POSITION", help="A position's text, or start for the opening one.")],
    seconds: Annotated[float, Option("--time", metavar="SECONDS", help="How long to search.")] = 1,
    as_json: Annotated[bool, Option("--json", help="Print {best, score, depth, line} as JSON.")] = False,
) -> None:
    """Find the best move in a position, its score and its line."""
    from msgspec import json

    from playhall import engines

    with reported(ValueError):
        found = engines.analyse(game, position, seconds, tell=lambda note: print("playhall:", note, file=sys.stderr))
    print(json.encode(found).decode() if as_json else _in_words(game, found))


def _in_words(game_id: str, found: Analysis) -> str:
    from playhall.engines.player import EVALUATIONS
    from playhall.engines.position_analysis import PROVEN
    from playhall.games import load

    if found.best is None:
        result = {PROVEN: "the side to move has won", -PROVEN: "the side to move has lost", 0: "it is a draw"}
        return f"The match is over: {result[found.score]}."
    game = load(game_id)
    lead = f"{found.score:+.2f} {EVALUATIONS[game_id](game).unit}"
    score = {PROVEN: "a proven win", -PROVEN: "a proven loss"}.get(found.score, lead)
    return "\n".join(
        [
            f"Best move  {game.move_label(found.best)}",
            f"Score      {score} for the side to move",
            f"Depth      {found.depth} {'ply' if found.depth == 1 else 'plies'}",
            f"Line       {' '.join(map(game.move_label, found.line))}",
        ]
    )
