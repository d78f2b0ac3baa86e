"""`python scripts/make_puzzles.py --check` tries every shipped puzzle with the engine. These tests try a few."""

import pytest

from playhall.engines.analysis import CompiledAnalyst
from playhall.engines.puzzles.finder import Finder
from playhall.puzzles import GAMES, THEMES, shipped
from tests.games.playing import loaded

MAIN_GAMES = ("oware", "checkers", "draughts")


@pytest.mark.parametrize("id", GAMES)
def test_there_are_enough_and_no_position_comes_twice_either_way_round(id):
    game, positions = loaded(id), {each.position for each in shipped(id)}
    assert len(positions) == len(shipped(id)) >= (200 if id in MAIN_GAMES else 25)
    assert positions.isdisjoint(game.swapped_position(game.start(position=each)) for each in positions)


@pytest.mark.parametrize("id", GAMES)
def test_each_is_legal_and_begins_and_ends_with_a_choice(id):
    game = loaded(id)
    for puzzle in shipped(id):
        before = game.start(position=puzzle.before)
        state = game.play(before, before.turn, puzzle.last_move)
        assert (puzzle.game, game.position(state), len(puzzle.solution) % 2) == (id, puzzle.position, 1)
        for ply, move in enumerate(puzzle.solution + puzzle.follow_up):
            legal = game.legal(state, state.turn)
            assert move in legal
            if ply in (0, len(puzzle.solution) - 1):
                assert set(puzzle.accepted(ply)) < set(legal)
            state = game.play(state, state.turn, move)
        assert set() < set(puzzle.themes) <= set(THEMES)


@pytest.mark.parametrize("id", MAIN_GAMES)
def test_they_run_from_one_capture_to_deep_combinations(id):
    puzzles = shipped(id)
    assert sum("capture" in each.themes and each.rating <= 800 for each in puzzles) >= 15
    assert sum(len(each.solution + each.follow_up) >= 7 for each in puzzles) >= 10
    assert [each.rating for each in puzzles] == sorted(each.rating for each in puzzles)


def is_in_oware_table(puzzle):
    """A new machine has yet to build the table that decides these. `make_puzzles.py --check` tries them with it."""
    game = loaded(puzzle.game)
    return game.family == "oware" and sum(game.start(position=puzzle.position).pits) <= 15


@pytest.mark.parametrize("id", GAMES)
def test_a_sample_keeps_its_solutions_at_ten_times_the_search(id, compiled_engines):
    finder = Finder(CompiledAnalyst(loaded(id)))
    sample = [each for each in shipped(id) if not is_in_oware_table(each)][10::70]
    assert len(sample) >= len(shipped(id)[20::80])
    assert [each.position for each in sample if not finder.holds(each)] == []
