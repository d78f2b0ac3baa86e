from itertools import count
from random import Random

import pytest

from playhall.engines.compiled import GAMES, cache
from playhall.engines.line import DECIDED
from playhall.games import load


@pytest.fixture
def engine_of(compiled_engines):
    from playhall.engines.compiled.engine import Engine

    return lambda game_id: Engine(load(game_id))


def after_random_play(game, plies):
    state, rng = game.start(), Random(1)
    for _ in range(plies):
        state = game.play(state, state.turn, rng.choice(game.legal(state, state.turn)))
    return state


@pytest.mark.parametrize("game_id", sorted(GAMES))
def test_a_search_by_nodes_gives_the_same_legal_line_every_time(engine_of, game_id):
    engine = engine_of(game_id)
    game, state = engine.game, after_random_play(engine.game, 8)
    line = engine.search(state, nodes=20_000)
    engine.forget()
    assert engine.search(state, nodes=20_000) == line
    assert 20_000 <= line.nodes < 25_000
    assert len(line.moves) >= 3
    for move in line.moves:
        assert move in game.legal(state, state.turn)
        state = game.play(state, state.turn, move)


def test_a_search_with_no_time_at_all_still_has_a_move(engine_of):
    engine = engine_of("draughts")
    line = engine.search(engine.game.start(), late=lambda: True)
    assert line.moves[0] in engine.game.legal(engine.game.start(), 0)


def test_a_search_with_no_limit_stops_on_request_and_tells_each_depth_once(engine_of):
    engine, told = engine_of("draughts"), []
    line = engine.search(engine.game.start(), late=lambda: len(told) >= 2, on_depth=told.append)
    assert told[0].depth < told[1].depth <= line.depth


def test_an_interrupted_search_leaves_the_engine_usable(engine_of):
    engine, looks = engine_of("draughts"), count()

    def interrupt():
        if next(looks):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        engine.search(engine.game.start(), late=interrupt)
    assert engine.search(engine.game.start(), depth=4).depth == 4


def test_it_gives_a_man_to_take_the_last_one_unless_that_move_is_left_out(engine_of):
    engine = engine_of("draughts")
    state = engine.game.start(position="W:W32,37,41,46,47,48:B23")
    line = engine.search(state, depth=8)
    assert line.moves == ("32-28", "23x32", "37x28")
    assert line.score > DECIDED
    assert engine.search(state, depth=8, among=["32-27"]).moves[0] == "32-27"
    with pytest.raises(ValueError, match="no move"):
        engine.search(state, depth=1, among=["1-6"])


def test_an_edit_to_any_source_leads_to_a_new_folder_of_compiled_code(compiled_engines, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_SOURCES", tmp_path)
    (source := tmp_path / "moves.py").write_text("one")
    before = cache.code_folder.__wrapped__()
    source.write_text("another")
    after = cache.code_folder.__wrapped__()
    assert after != before
    assert after.parent == before.parent
