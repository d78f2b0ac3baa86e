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


def test_a_position_with_more_moves_than_the_search_holds_is_still_played(engine_of):
    engine = engine_of("draughts")
    state = engine.game.start(
        position="W:WK1,K3,K4,K25,K35,K44,K45,K48:BK8,K9,K11,K12,K14,K20,K21,K22,K28,K30,K33,K39,K40"
    )
    assert len(legal := engine.game.legal(state, 0)) == 269
    assert engine.search(state, depth=2).moves[0] in legal


def test_games_that_share_a_memory_do_not_read_each_others_scores(engine_of):
    from playhall.engines.compiled.engine import engine_for

    russian, brazilian = load("russian"), load("brazilian")
    engine_for(brazilian).forget()
    engine_for(russian).search(russian.start(), depth=8)
    alone = engine_of("brazilian").search(brazilian.start(), depth=8)
    assert engine_for(brazilian).search(brazilian.start(), depth=8) == alone


def test_an_edit_to_any_source_leads_to_a_new_folder_of_compiled_code(compiled_engines, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_SOURCES", tmp_path)
    (source := tmp_path / "moves.py").write_text("one")
    before = cache.code_folder.__wrapped__()
    source.write_text("another")
    after = cache.code_folder.__wrapped__()
    assert after != before
    assert after.parent == before.parent
