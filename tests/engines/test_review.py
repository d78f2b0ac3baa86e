import pytest

from playhall.engines.analysis import PythonAnalyst
from playhall.engines.line import Line
from playhall.engines.review import can_review, review
from tests.games.nim import Nim, SpokenNim
from tests.games.playing import BOARD_GAMES, loaded


def test_board_games_can_be_reviewed():
    assert all(can_review(game) for game in [*map(loaded, BOARD_GAMES), Nim()])
    assert not any(map(can_review, [loaded("words"), loaded("swarm"), SpokenNim()]))


def test_a_missed_shot_is_marked_and_shown_from_seat_0s_side():
    game = loaded("checkers")
    state = game.start(position="W:W19,20,23,26,27:B1,4,5,11,12")
    [missed], [found] = (list(review(game, state, [(1, move)], level=5)) for move in ("19-15", "19-16"))
    assert (missed.mark, missed.better) == ("blunder", "19-16")
    assert missed.line[:3] == found.line[:3] == ("19-16", "12x19", "23x16x7")
    assert (found.mark, found.better) == (None, None)
    assert found.before == found.after < 0.3 < missed.after
    assert found.lead <= -1 < missed.lead


def test_a_forced_loss_has_no_lead_and_its_only_move_no_mark(level):
    game = loaded("checkers")
    judged = review(game, game.start(position="B:W18,26,27,30,32:B14"), [(0, "14x23"), (1, "27x18")], level=level)
    assert [(each.after, each.lead, each.mark) for each in judged] == [(0, None, None)] * 2


@pytest.mark.parametrize(
    ("first_look", "second_look", "mark"),
    [
        ((0, -100), (0, -100), "blunder"),
        ((0, -100), (0, -30), "inaccuracy"),
        ((0, -100), (0, 50), None),
        ((29_990, 250), (29_990, 250), None),
        ((-250, -29_990), (-250, -29_990), None),
        ((29_990, 0), (29_990, 0), "blunder"),
    ],
)
def test_only_a_loss_that_stands_a_second_look_and_matters_is_marked(first_look, second_look, mark, monkeypatch):
    def search(self, state, moves, late, nodes, *_):
        best, played = first_look if nodes == self.quick_nodes else second_look
        return Line(("9-13",), played, 5, nodes) if moves == ["9-13"] else Line(("11-15",), best, 5, nodes)

    monkeypatch.setattr(PythonAnalyst, "_search", search)
    game = loaded("checkers")
    [judged] = review(game, game.start(), [(0, "9-13")], level=5)
    assert (judged.mark, judged.better) == (mark, mark and "11-15")
    assert judged.before >= judged.after


def test_a_record_that_plays_on_past_a_draw_is_judged_to_its_end(level):
    game = loaded("checkers")
    moves = [(0, "1-5"), (1, "32-28"), (0, "5-1"), (1, "28-32")] * 3
    assert len(list(review(game, game.start(position="B:WK32:BK1"), moves, start=7, level=level))) == 5


def test_a_game_with_no_evaluation_is_judged_by_playouts():
    judged = list(review(Nim(), (5, 0, 2), [(0, "1"), (1, "1"), (0, "1"), (1, "1"), (0, "1")]))
    assert [each.after for each in judged] == [0, 0, 0, 1, 1]
    assert [(each.mark, each.better) for each in judged if each.mark] == [("blunder", "2")] * 2
