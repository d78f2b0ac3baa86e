"""`playhall puzzles export`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option, TyperException

from playhall.cli.options import Config, Database, command_group, hall_settings
from playhall.cli.recordfiles import utf8_output

if TYPE_CHECKING:
    from playhall.puzzles import Puzzle

puzzles = command_group("Work with puzzles.")


@puzzles.command()
def export(
    game: Annotated[str, Option(metavar="ID", help="Oware or any draughts, such as oware or checkers.")],
    data: Annotated[str | None, Option(metavar="DIR", help="Add those that the hall in this folder has found.")] = None,
    config: Config = None,
    database: Database = None,
) -> None:
    """Print a JSON line for each puzzle: {position, solution, rating}. No hall needs to be running."""
    from msgspec import json

    from playhall.puzzles import GAMES, shipped

    if game not in GAMES:
        raise TyperException(f"There are no puzzles for {game!r}. There are for {', '.join(GAMES)}.")
    found, ratings = _of_hall(game, data, config, database) if data or config or database else ([], {})
    lines = (
        {"position": each.position, "solution": each.solution, "rating": ratings.get(each.id, each.rating)}
        for each in {each.id: each for each in (*shipped(game), *found)}.values()
    )
    utf8_output(json.encode(line).decode() + "\n" for line in lines)


def _of_hall(
    game: str, data: str | None, config: str | None, database: str | None
) -> tuple[list[Puzzle], dict[str, int]]:
    """The puzzles that it has found, and by id the ratings that attempts have changed."""
    from playhall.hall.storage.puzzle_requests import PuzzlesOfGame
    from playhall.server.admin.host import readable
    from playhall.store import reads
    from playhall.store.database import existing_file
    from playhall.store.errors import StoreError

    with hall_settings(data, config, database) as settings:
        try:
            if not settings.database:
                existing_file(Path(settings.data))
        except StoreError:
            print(f"playhall: {settings.data} has no hall, so these are only the shipped puzzles.", file=sys.stderr)
            return [], {}
        with readable(settings) as engine:
            stored = reads.read(engine, PuzzlesOfGame(game))
    return [row.puzzle for row in stored.found], {each.puzzle_id: round(each.rating) for each in stored.ratings}
