from playhall.engines.review import can_review, review
from tests.games.nim import Nim, SpokenNim
from tests.games.playing import BOARD_GAMES, loaded


def test_board_games_can_be_reviewed():
    assert all(can_review(game) for game in [*map(loaded, BOARD_GAMES), Nim()])
    assert not any(map(can_review, [loaded("words"), loaded("swarm"), SpokenNim()]))


def test_a_missed_shot_is_marked_and_shown_from_seat_0s_side():
    game = loaded("checkers")
    state = game.start(position="W:W19,20,23,26,27:B1,4,5,11,12")
    [missed], [found] = (list(review(game, state, [(1, move)])) for move in ("19-15", "19-16"))
    assert (missed.mark, missed.better) == ("blunder", "19-16")
    assert (found.mark, found.better) == (None, None)
    assert found.before == found.after < 0.3 < missed.after
    assert found.lead <= -1 < missed.lead


def test_a_forced_loss_has_no_lead_and_its_only_move_no_mark():
    game = loaded("checkers")
    judged = review(game, game.start(position="B:W18,26,27,30,32:B14"), [(0, "14x23"), (1, "27x18")])
    assert [(each.after, each.lead, each.mark) for each in judged] == [(0, None, None)] * 2


def test_a_record_that_plays_on_past_a_draw_is_judged_to_its_end():
    game = loaded("checkers")
    moves = [(0, "1-5"), (1, "32-28"), (0, "5-1"), (1, "28-32")] * 3
    assert len(list(review(game, game.start(position="B:WK32:BK1"), moves, start=7))) == 5


def test_a_game_with_no_evaluation_is_judged_by_playouts():
    judged = list(review(Nim(), (5, 0, 2), [(0, "1"), (1, "1"), (0, "1"), (1, "1"), (0, "1")]))
    assert [each.after for each in judged] == [0, 0, 0, 1, 1]
    assert [(each.mark, each.better) for each in judged if each.mark] == [("blunder", "2")] * 2
