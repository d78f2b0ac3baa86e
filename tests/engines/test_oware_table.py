"""Oware's endgame table, and the engine that uses it, against plain exhaustive searches."""

from functools import cache
from itertools import islice
from random import Random

import pytest

pytest.importorskip("numba")

from bench.computer.only_moves import loses, only_moves
from playhall.engines.compiled.engine import Engine
from playhall.engines.compiled.oware import table
from playhall.engines.compiled.oware.rows import packed
from playhall.engines.compiled.oware.table_builder import build
from playhall.engines.line import DECIDED
from playhall.games.oware import position
from tests.games.playing import loaded

MOST_SEEDS = 8
both = pytest.mark.parametrize("id", ["oware", "oware-simple"])


@cache
def table_of(id):
    return build(loaded(id), MOST_SEEDS)


@cache
def engine_of(id):
    """It has the small table, whatever this machine has built."""
    engine = Engine(loaded(id))
    engine.board.open_table = lambda: None
    table.attach(engine.board.record, table_of(id))
    return engine


def close_endings(id, seeds, count):
    """States with South to move, each with South's final score by the table."""
    rng = Random(seeds)
    for _ in range(count):
        pits = bytes(map(rng.choices(range(12), k=seeds).count, range(12)))
        store = 24 - rng.randint(0, seeds)
        state = loaded(id).start(position=position.write(pits, (store, 48 - seeds - store), 0))
        yield state, store + int(table_of(id)[table.index.py_func(packed(pits[:6]), packed(pits[6:]))] & 15)


def verdict(game, state, plies):
    return loses(game, state, 1, plies) - loses(game, state, 0, plies)


@pytest.mark.parametrize(("id", "seeds"), [("oware", 2), ("oware", 3), ("oware-simple", 2), ("oware-simple", 3)])
def test_entries_agree_with_a_search_to_the_end_of_every_line(id, seeds):
    for state, score in close_endings(id, seeds, 40):
        assert verdict(loaded(id), state, 200) == (score > 24) - (score < 24)


@both
def test_entries_agree_with_every_result_that_ten_plies_force(id):
    found = [(verdict(loaded(id), state, 10), score) for state, score in close_endings(id, MOST_SEEDS, 80)]
    assert {score > 24 for result, score in found if result > 0} == {True}
    assert {score < 24 for result, score in found if result < 0} == {True}


def test_the_table_says_how_far_it_is_exact():
    assert (table_of("oware")[-1], table_of("oware-simple")[-1]) == (5, MOST_SEEDS)


@both
def test_the_engine_wins_what_its_table_has_won(id):
    game, engine = loaded(id), engine_of(id)
    won = [state for state, score in close_endings(id, 5, 30) if score > 24 and state.moves]
    assert len(won) > 5
    for state in won:
        while state.outcome is None:
            state = game.play(state, state.turn, engine.search(state, nodes=5_000).moves[0])
        assert state.outcome.winners == (0,)


@both
def test_the_engine_finds_the_one_move_that_does_not_lose(id):
    engine = engine_of(id)
    for state, move in islice(only_moves(loaded(id), Random(1)), 8):
        engine.forget()
        assert engine.search(state, nodes=100_000).moves[0] == move


@both
def test_scores_are_in_hundredths_of_a_seed(id):
    game, engine = loaded(id), engine_of(id)
    assert abs(engine.search(game.start(), depth=4).score) < 300
    behind = game.start(position="3-3-3-3-4-4-3-3-3-3-4-4-0-8-S")
    assert -DECIDED < engine.search(behind, depth=4).score < -400
