"""How far a search may go, as another program sets it."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import isfinite

from playhall.games.quoting import quoted

_MOVES_TO_GO = 30
_MARGIN_SECONDS = 0.05
"""Kept for what a move costs besides its search."""


@dataclass(frozen=True, slots=True)
class Limits:
    """The first that is reached ends the search. With none, it goes on until it is stopped or has nothing to learn."""

    seconds: float | None = None
    depth: int | None = None
    nodes: int | None = None


USUAL = Limits(seconds=1)


def numbers(fields: Mapping[str, str], *names: str) -> dict[str, float]:
    """Those of the named fields that are there. Raises `ValueError`."""
    found = {}
    for name in filter(fields.__contains__, names):
        try:
            found[name] = float(fields[name])
        except ValueError:
            found[name] = float("nan")
        if not isfinite(found[name]):
            raise ValueError(f"{name} needs a number, not {quoted(fields[name])}.")
    return found


def limits_of(
    *,
    move_time: float | None,
    clock: float | None,
    increment: float,
    moves_to_go: float | None,
    depth: float | None,
    nodes: float | None,
) -> Limits:
    """Times are in seconds, and `clock` is all that this move could use."""
    times = []
    if move_time is not None:
        times.append(move_time - min(move_time / 20, _MARGIN_SECONDS))
    if clock is not None:
        moves = min(moves_to_go, _MOVES_TO_GO) if moves_to_go and moves_to_go >= 1 else _MOVES_TO_GO
        spare = clock - min(clock / 2, _MARGIN_SECONDS * min(moves, 10))
        times.append(min(spare / moves + 0.75 * increment, spare * (0.9 if moves == 1 else 0.5)))
    return Limits(min(times, default=None), _count(depth), _count(nodes))


def _count(number: float | None) -> int | None:
    return None if number is None else max(1, int(number))
