"""Level 6: the compiled engines, with a little variety in the opening. Numba is imported only once one is used."""

from collections.abc import Callable
from functools import cache
from typing import Any

from playhall.engines import compiled
from playhall.games import Game, load
from playhall.installation import needs_extras

STRONGEST = 6
NOT_INSTALLED = needs_extras("Level 6", "engines")
VARIED_PLIES = 3
VARIETY = 10
"""How much worse than the best an opening move may seem, in hundredths of a man or a seed."""


def prepare_engines(tell: Callable[[str], object] = lambda _: None) -> None:
    """Compiles level 6 if need be, and tells of the wait. Raises `ValueError` to say why it cannot be had."""
    if not compiled.is_installed():
        raise ValueError(NOT_INSTALLED)
    if compiled.is_ready():
        return
    tell("Compiling level 6, which happens once and takes a minute or two.")
    try:
        compiled.prepare()
    except OSError as error:
        raise ValueError(f"Level 6 cannot write to {compiled.cache_folder()}: {error.strerror or error}.") from error


@cache
def load_engines() -> None:
    """Loads the compiled code, after `prepare_engines`."""
    prepare_engines()
    from playhall.engines.compiled.engine import compile_engines

    compile_engines()


def choose_strongest(
    game: Game[Any], state: Any, preferred: list[str], seconds: float, clock: Callable[[], float]
) -> str:
    """The best move. In the opening it is the first that is nearly as good, if `preferred` lists the legal moves.

    The time counts from when the engine has been loaded.
    """
    load_engines()
    from playhall.engines.compiled.engine import engine_for

    engine = engine_for(game)
    varies = preferred and game.position(state) in _openings(game.id)
    began = clock()
    if not varies:
        return engine.search(state, late=lambda: clock() >= began + seconds).moves[0]
    best = engine.search(state, late=lambda: clock() >= began + seconds / 3)
    for move in preferred[: preferred.index(best.moves[0])]:
        line = engine.search(state, late=lambda: clock() >= began + seconds, depth=best.depth, among=[move])
        if clock() >= began + seconds:
            break
        if line.score >= best.score - VARIETY:
            return move
    return best.moves[0]


@cache
def _openings(id: str) -> set[str | None]:
    game = load(id)
    states = latest = [game.start(seats=2)]
    for _ in range(VARIED_PLIES - 1):
        latest = [
            game.play(state, seat, move)
            for state in latest
            for seat in game.to_move(state)
            for move in game.legal(state, seat) or ()
        ]
        states = states + latest
    return {game.position(state) for state in states}
