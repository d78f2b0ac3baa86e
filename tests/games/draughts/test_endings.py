from random import Random

import pytest

from playhall.games import Outcome
from tests.games.playing import after, legal, loaded, mover

checkers, casual, draughts = loaded("checkers"), loaded("checkers-casual"), loaded("draughts")
russian, brazilian, italian = loaded("russian"), loaded("brazilian"), loaded("italian")

LONG_DIAGONAL = russian.rules.board.long_diagonal()
SHUFFLE = ["1-5", "32-28", "5-1", "28-32"]


def by_a_king(state, move):
    return move.origin & state.kings


def on_the_long_diagonal(state, move):
    return move.target & LONG_DIAGONAL if state.turn else by_a_king(state, move)


def off_the_long_diagonal(state, move):
    return by_a_king(state, move) and not move.target & LONG_DIAGONAL


def by_a_man_now_and_then(state, move):
    return len(state.history) < 29 if by_a_king(state, move) else len(state.history) > 20 and not move.crowns


def wander(game, state, plies, allowed=by_a_king):
    """So many allowed moves that offer no capture and repeat no position, and the state after them."""
    rng = Random(0)
    while True:
        moves, end, seen = [], state, {game.position(state)}
        while len(moves) < plies:
            seat = mover(game, end)
            steps = [move.text for move in end.moves if allowed(end, move)]
            rng.shuffle(steps)
            tried = ((move, game.replay(end, seat, move)) for move in steps)
            fresh = next((step for step in tried if not step[1].routes and game.position(step[1]) not in seen), None)
            if fresh is None:
                break
            move, end = fresh
            moves.append(move)
            seen.add(game.position(end))
        else:
            return moves, end


def assert_drawn_by_the_last_move(game, position, moves, reason):
    """`after` fails if the match ends any earlier."""
    drawn = after(game, position, moves)
    assert game.outcome(drawn) == Outcome((), reason)
    recovered = after(game, position, moves[:-1], by="replay")
    assert game.play(recovered, mover(game, recovered), moves[-1]) == drawn
    replayed = after(game, position, moves, by="replay")
    assert legal(game, replayed)
    assert game.end(replayed, Outcome((), reason)) == drawn


def test_a_side_with_no_pieces_has_lost():
    state = draughts.start(position="B:W50:B")
    assert (draughts.outcome(state), legal(draughts, state)) == (Outcome((0,), "no_pieces"), [])


def test_a_blocked_side_has_lost():
    assert checkers.outcome(after(checkers, "W:WK27:B28", "27-32")) == Outcome((1,), "no_moves")


@pytest.mark.parametrize(
    ("game", "position", "moves"),
    [
        (checkers, "B:WK32:BK1", SHUFFLE),
        (casual, "B:WK32:BK1", SHUFFLE),
        (draughts, "W:WK50,36:BK1,15", ["50-44", "1-7", "44-50", "7-1"]),
        (russian, "W:WKc1,h2:BKb8,a7", ["c1-d2", "b8-c7", "d2-c1", "c7-b8"]),
        (brazilian, "W:WKc1,h2:BKb8,a7", ["c1-d2", "b8-c7", "d2-c1", "c7-b8"]),
    ],
)
def test_the_third_repetition_is_a_draw(game, position, moves):
    assert_drawn_by_the_last_move(game, position, moves * 2, "repetition")


def test_italian_draughts_is_drawn_by_the_fourth_repetition():
    assert_drawn_by_the_last_move(italian, "B:WK32:BK1", SHUFFLE * 3, "repetition")


def test_the_same_squares_with_the_other_side_to_move_are_no_repetition():
    triangle = ["50-44", "1-7", "44-39", "7-1", "39-50"]
    assert draughts.outcome(after(draughts, "W:WK50,36:BK1,15", [*triangle, "1-7", "50-44", "7-1", "44-50"])) is None


@pytest.mark.parametrize(
    ("game", "position", "plies", "reason"),
    [
        (checkers, "B:WK31,K32:BK1,K2", 80, "no_progress"),
        (casual, "B:WK31,K32:BK1,K2", 80, "no_progress"),
        (checkers, "B:WK32:BK1,K2", 80, "no_progress"),
        (italian, "B:WK31,K32:BK1,K2", 80, "no_progress"),
        (draughts, "W:WK49,K50:BK1,K2", 50, "no_progress"),
        (draughts, "W:WK47,K48,K49,K50:BK1", 50, "no_progress"),
        (draughts, "W:WK48,K49,K50:BK1", 32, "endgame_limit"),
        (draughts, "W:WK50:BK1,4,5", 32, "endgame_limit"),
        (draughts, "W:WK49,K50:BK1", 10, "endgame_limit"),
        (draughts, "W:W46,K50:BK1", 10, "endgame_limit"),
        (draughts, "B:WK50:BK1", 10, "endgame_limit"),
    ],
)
def test_a_count_of_moves_draws_at_its_limit_and_not_before(game, position, plies, reason):
    moves, _ = wander(game, game.start(position=position), plies)
    assert_drawn_by_the_last_move(game, position, moves, reason)


@pytest.mark.parametrize(
    ("game", "position", "opening", "plies", "reason"),
    [
        pytest.param(checkers, "B:WK32:BK1,4", "1-5 32-28 4-8", 80, "no_progress", id="a man's move restarts"),
        pytest.param(checkers, "B:W14,K32:BK1", "1-6 14-10 6x15", 80, "no_progress", id="a king's capture restarts"),
        pytest.param(draughts, "W:W46,K50:BK1", "46-41", 9, "endgame_limit", id="a man's move does not stop 5"),
        pytest.param(draughts, "W:W10,K50:BK1", "10-4", 9, "endgame_limit", id="crowning does not stop 5"),
        pytest.param(draughts, "W:W10:BK1", "10-4", 10, "endgame_limit", id="the first king starts 5"),
        pytest.param(draughts, "B:W40,K48,K49:BK1", "1x45", 10, "endgame_limit", id="a capture turns 16 into 5"),
    ],
)
def test_where_a_count_starts(game, position, opening, plies, reason):
    moves, _ = wander(game, after(game, position, opening), plies)
    assert_drawn_by_the_last_move(game, position, opening.split() + moves, reason)


def test_a_capture_adds_nothing_to_the_16_moves():
    late = draughts.start(position="B:W40,K48,K49:BK1")._replace(plies_left=(4,))
    state = draughts.play(late, 1, "1x45")
    for move in wander(draughts, state, 3)[0]:
        state = draughts.play(state, mover(draughts, state), move)
    assert draughts.outcome(state) == Outcome((), "endgame_limit")


def test_a_win_on_the_last_move_of_a_count_stands():
    state = draughts.start(position="W:WK6,K7,K12,K17:BK1")._replace(plies_left=(1,))
    assert draughts.outcome(draughts.play(state, 0, "17-21")) == Outcome((0,), "no_moves")


@pytest.mark.parametrize("game", [russian, brazilian])
@pytest.mark.parametrize(
    ("position", "opening", "plies", "allowed", "reason"),
    [
        pytest.param("W:WKc1,Ke1:BKb8,Kd8", "", 30, by_a_king, "no_progress", id="kings alone"),
        pytest.param("W:WKc1:BKb8", "", 10, by_a_king, "endgame_limit", id="one piece against a king"),
        pytest.param("W:WKc1,a3:BKb8", "a3-b4", 9, by_a_king, "endgame_limit", id="two pieces against a king"),
        pytest.param("W:Wa7:BKh6", "a7-b8", 10, by_a_king, "endgame_limit", id="the first king starts 5"),
        pytest.param("W:WKc1,Ke1,Kg1:BKb8", "", 30, off_the_long_diagonal, "endgame_limit", id="three kings"),
        pytest.param("W:WKc1,Ke1,Kg1,a3:BKb8", "a3-b4", 29, by_a_king, "endgame_limit", id="three kings and a man"),
        pytest.param("W:WKc1,a3,h2:BKh8", "a3-b4", 9, on_the_long_diagonal, "endgame_limit", id="long diagonal"),
        pytest.param("B:WKc1,a3,h2:BKf8", "f8-g7", 10, on_the_long_diagonal, "endgame_limit", id="reaching it"),
        pytest.param("B:WKc1,a3,h2:BKg7", "g7-f8", 29, off_the_long_diagonal, "no_progress", id="leaving it"),
        pytest.param("W:WKc1,h2:BKb8,a7", "", 60, by_a_man_now_and_then, "same_material", id="four pieces"),
        pytest.param("W:WKc1,g1,h2:BKb8,a7", "", 60, by_a_man_now_and_then, "same_material", id="five pieces"),
        pytest.param("W:WKc1,g1,h2:BKd8,b8,a7", "", 120, by_a_man_now_and_then, "same_material", id="six pieces"),
        pytest.param("W:WKc1,e1,g1,h2:BKd8,b8,a7", "", 120, by_a_man_now_and_then, "same_material", id="seven"),
        pytest.param("W:WKc1,g7,h2:BKb8,a7", "g7-h8", 60, by_a_man_now_and_then, "same_material", id="crowning"),
        pytest.param("W:WKc1,h2:BKb8,a7,g5", "c1xh6", 60, by_a_man_now_and_then, "same_material", id="a capture"),
    ],
)
def test_the_counts_of_russian_and_brazilian_draughts(game, position, opening, plies, allowed, reason):
    moves, _ = wander(game, after(game, position, opening), plies, allowed)
    assert_drawn_by_the_last_move(game, position, opening.split() + moves, reason)
