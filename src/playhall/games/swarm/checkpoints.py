"""A battle between two rounds, as JSON, from which it can go on without the orders that led there."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Struct, json

from playhall.games.swarm.grid import EMPTY
from playhall.games.swarm.state import State, Teams

Count = Annotated[int, Meta(ge=0)]


class _Saved(Struct, array_like=True, forbid_unknown_fields=True):
    version: Literal[1]
    """Raise it with any change here or in `State`. Older checkpoints are then passed over."""
    round: Count
    quiet: Count
    moves: Count
    teams: Teams
    fallen: Teams
    targets: tuple[Count | None, ...]


def checkpoint_of(state: State) -> str | None:
    if state.outcome or state.moves != state.public_moves:
        return None
    saved = _Saved(1, state.round, state.quiet, state.moves, state.teams, state.fallen, state.targets)
    return json.encode(saved).decode()


def restored(start: State, text: str) -> State:
    """Raises `ValueError` for text that is not a checkpoint of a battle that began like this."""
    try:
        saved = json.decode(text, type=_Saved)
    except DecodeError as error:
        raise ValueError(str(error)) from None
    if not _fits(saved, start):
        raise ValueError("The checkpoint is of another battle.")
    return replace(
        start,
        teams=saved.teams,
        fallen=saved.fallen,
        targets=saved.targets,
        round=saved.round,
        quiet=saved.quiet,
        moves=saved.moves,
        public_moves=saved.moves,
    )


def _fits(saved: _Saved, start: State) -> bool:
    tiles = start.terrain.tiles
    places = [cell.place for team in (*saved.teams, *saved.fallen) for cell in team]
    return (
        len(saved.teams) == len(saved.fallen) == len(saved.targets) == len(start.teams)
        and sum(map(bool, saved.teams)) > 1
        and len(set(places)) == len(places)
        and all(0 <= place < len(tiles) and tiles[place] == EMPTY for place in places)
        and all(target is None or target < len(tiles) for target in saved.targets)
    )
