"""The process that plays as `level:N`."""

import sys
from functools import lru_cache, partial
from random import Random
from typing import Any

from playhall.client.kit.runner import Runner
from playhall.client.kit.turn import Turn
from playhall.engines import choose_from_view, choose_move, compiled
from playhall.engines.background_tables import start_building
from playhall.engines.strongest import STRONGEST, load_engines
from playhall.games import Game, load


def main() -> None:
    runner, level = Runner(), int(sys.argv[1])
    if level == STRONGEST:
        load_engines()
    runner.serve(partial(_choose, level), sorted(compiled.GAMES) if level == STRONGEST else None)


def _choose(level: int, turn: Turn) -> str:
    game, budget_ms, rng = turn.rules, turn.budget * 1000, Random(turn.seed)
    if level == STRONGEST:
        start_building(game.id)
    if not game.has_secrets:
        if turn.state is None:
            raise ValueError(f"A level cannot play {game.name} as a bot, since chance hides its state.")
        return choose_move(game, turn.state, turn.seat, level, budget_ms=budget_ms, rng=rng)
    if turn.reference and turn.reference.get("custom"):
        game = _with_words(turn.game, tuple(turn.reference["secrets"]))
    return choose_from_view(game, turn.view, turn.seat, level, options=turn.options, budget_ms=budget_ms, rng=rng)


@lru_cache(1)
def _with_words(game: str, words: tuple[str, ...]) -> Game[Any]:
    return load(game, words=words)
