from dataclasses import replace

import pytest

from playhall.engines import analyse, compiled
from playhall.engines.analysis import analyst_for
from playhall.engines.line import DECIDED
from tests.games.playing import loaded


@pytest.mark.parametrize("id", ["oware", "russian"])
def test_the_best_lines_can_be_played_begin_differently_and_are_the_same_again(id, level):
    game = loaded(id)
    analyst, asked = analyst_for(game, level), []
    for _ in range(2):
        analyst.forget()
        asked.append(analyst.lines(game.start(), 3, nodes=3_000))
    lines = asked[0]
    assert lines == asked[1]
    assert len({line.moves[0] for line in lines}) == 3
    assert lines[0].score >= lines[1].score >= lines[2].score
    for line in lines:
        state = game.start()
        assert len(line.moves) > 1
        for move in line.moves:
            state = game.play(state, state.turn, move)


def test_a_search_with_no_time_still_gives_a_line_for_each_move_asked_for(level):
    game = loaded("oware")
    lines = analyst_for(game, level).lines(game.start(), 5, seconds=0, among=["A", "C"])
    assert sorted(line.moves[0] for line in lines) == ["A", "C"]
    assert all(line.depth >= 1 for line in lines)


def test_both_engines_count_in_hundredths_of_a_seed(level):
    game = loaded("oware")
    analyst = analyst_for(game, level)
    [line] = analyst.lines(game.start(position="3-3-3-3-3-3-3-3-3-3-3-3-10-2-N"), nodes=2_000)
    assert -1_200 < line.score < -500
    assert 0 < analyst.chance(line.score) < 0.3 < analyst.chance(0) == 0.5


def test_a_proven_result_is_certain_and_a_finished_match_has_no_line(level):
    game = loaded("checkers")
    analyst, state = analyst_for(game, level), game.start(position="B:W18,26,27,30,32:B14")
    [line] = analyst.lines(state, 2, nodes=1_000)
    assert (line.moves[0], len(line.moves), line.score < -DECIDED, analyst.chance(line.score)) == ("14x23", 2, True, 0)
    assert analyst.lines(game.start(position="B:W18:B")) == []


def test_a_line_that_a_table_cuts_short_is_continued(compiled_engines, monkeypatch):
    from playhall.engines.compiled.engine import Engine

    def first_move_only(*given, search=Engine.search, **limits):
        line = search(*given, **limits)
        return replace(line, moves=line.moves[:1])

    monkeypatch.setattr(Engine, "search", first_move_only)
    game = loaded("checkers")
    [line] = analyst_for(game, 6).lines(game.start(position="W:W19,20,23,26,27:B1,4,5,11,12"), depth=6)
    assert (line.moves[:3], len(line.moves)) == (("19-16", "12x19", "23x16x7"), 6)


def test_an_endgame_table_is_opened_before_any_search_is_timed(compiled_engines, monkeypatch):
    opened = []
    monkeypatch.setattr("playhall.engines.compiled.oware.board.OwareBoard.open_table", lambda _: opened.append(True))
    analyst_for(loaded("oware"), 6)
    assert opened


def test_level_5_stands_in_when_the_cache_cannot_be_written(monkeypatch):
    def prepare():
        raise PermissionError(13, "It is read-only")

    monkeypatch.setattr(compiled, "is_installed", lambda: True)
    monkeypatch.setattr(compiled, "is_ready", lambda: False)
    monkeypatch.setattr(compiled, "prepare", prepare)
    told = []
    assert analyse("checkers", "B:W18,27:B14", tell=told.append).best == "14x23x32"
    assert told[0].startswith("Compiling")
    assert told[1] == f"Level 5 is standing in. Level 6 cannot write to {compiled.cache_folder()}: It is read-only."
