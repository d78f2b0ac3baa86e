from collections import Counter
from hashlib import sha256

import pytest

from playhall.games import IllegalMove, Outcome
from tests.games.swarm.battles import after, at, swarm


def test_steps_go_to_the_cells_in_order_and_a_blocked_one_is_lost():
    state = after(at("1.1#./1..../...22"), "STEPS URD", "steps u-")
    assert swarm.position(state) == "1.1#./...2./1...2"


def test_cells_follow_each_other_but_do_not_swap():
    assert swarm.position(after(at("111...22"), "STEPS RRR", "STEPS RL")) == ".111..22"


def test_the_seed_gives_a_contested_tile_to_either_seat_alike():
    winners = Counter(
        swarm.position(after(at("1..1.2..2", seed=seed), "STEPS -R", "STEPS L-"))[4] for seed in range(400)
    )
    assert winners.keys() == {"1", "2"}
    assert 170 < winners["1"] < 230


def test_the_deaths_of_a_round_happen_together():
    state = after(at("1.2/1.2"), "STEPS RR")
    assert swarm.view(state, None)["fallen"] == [[[1, 0, 0], [1, 1, 1]], [[2, 0, 0], [2, 1, 1]]]
    assert swarm.outcome(state) == Outcome((), "no_pairs")


def test_a_teammate_takes_over_from_a_dead_leader():
    view = swarm.view(after(at("2.1..../......./2....11"), "STEPS L--", "STEPS -U"), None)
    assert (view["cells"][0], view["score"], view["quiet"]) == ([[5, 2, 1], [6, 2, 2]], [2, 2], 0)


def test_the_biggest_team_wins_after_300_quiet_rounds():
    state = after(at("11...222"), rounds=299)
    assert swarm.outcome(state) is None
    assert swarm.outcome(after(state)) == Outcome((1,), "round_limit")


def test_a_team_goes_round_walls_and_gathers_about_its_target():
    state = after(at("111#.....#22/11.#.....#../.........#.."), "TARGET 6 1", rounds=20)
    distances = sorted(abs(x - 6) + abs(y - 1) for x, y, _ in swarm.view(state, 0)["cells"][0])
    assert distances == [0, 1, 1, 1, 2]


def test_a_target_in_a_wall_stands_for_the_nearest_open_tile():
    assert swarm.position(after(at("11...#####22"), "6 0", rounds=5)) == "...11#####22"


def test_a_missing_order_repeats_the_last_target():
    state = at("11......22")
    assert swarm.default_move(state, 0) == "HOLD"
    state = after(after(state, "4,0"), "STEPS --")
    assert swarm.default_move(state, 0) == "TARGET 4 0"
    assert swarm.default_move(after(state, "hold"), 0) == "HOLD"


def test_an_order_is_secret_until_its_round_resolves():
    before = swarm.start(seats=3)
    state = swarm.play(before, 0, "TARGET 9 9")
    for viewer in 1, None:
        assert swarm.view(state, viewer) == swarm.view(before, viewer)
        assert not swarm.visible(state, 0, viewer)
    assert swarm.view(state, 0)["targets"] == [[9, 9], None, None]
    state = swarm.play(after(state), 1, "HOLD")
    assert [swarm.visible(state, index, None) for index in range(4)] == [True, True, True, False]


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("TARGET 20 0", "off_the_board"),
        ("TARGET -1 0", "not_an_order"),
        ("STEPS UU", "step_count"),
        ("ſteps U", "not_an_order"),
    ],
)
def test_a_bad_order_is_refused(order, reason):
    with pytest.raises(IllegalMove) as caught:
        swarm.play(swarm.start(), 0, order)
    assert caught.value.reason == reason


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("11/2", "same length"),
        ("", "same length"),
        ("11.33", "from 1 to 2"),
        ("." * 41, "at most 40"),
        ("1" * 30 + "/" + "1" * 30, "at most 50"),
    ],
)
def test_a_bad_position_is_refused(position, cause):
    with pytest.raises(ValueError, match=cause):
        at(position)


def test_a_position_may_be_drawn_on_lines_with_spaces():
    assert swarm.position(at("\ufeff1 1 . #\r\n\r\n. . 2 2 \r\n")) == "11.#/..22"


def test_the_others_play_on_after_a_forfeit_which_may_close_the_round():
    state = swarm.play(swarm.play(at("11...22..33", seats=3), 0, "STEPS -R"), 1, "HOLD")
    state = swarm.forfeit(state, 2, "left")
    assert (swarm.position(state), swarm.to_move(state)) == ("1.1..22....", (0, 1))
    assert swarm.outcome(swarm.forfeit(state, 0, "resignation")) == Outcome((1,), "resignation")


def test_the_text_of_a_view_is_enough_to_play_by():
    assert swarm.view(after(at("11.#./...22"), "0 0"), 0)["text"].splitlines() == [
        "   0   2   4",
        " 0 1 1 . # .",
        " 1 . . . 2 2",
        "",
        "Round 1. Cells of team 1: 2, team 2: 2.",
        "You are team 1, on TARGET 0 0.",
        "Order TARGET X Y (across, down) or HOLD.",
    ]


@pytest.mark.parametrize(("seats", "digest"), [(2, "f9d2f98d470d"), (3, "141d80a6945b"), (4, "f707e0f92287")])
def test_stored_matches_still_replay_as_they_were_played(seats, digest):
    """If this fails, the layout, the lots or the march has changed, and every stored match with it."""
    state, positions = swarm.start(seed=2**52 + 7, seats=seats, options={"walls": 20, "cells": 16}), []
    for round in range(40):
        state = after(state, *(f"{8 + seat} {6 + round // 5}" for seat in range(seats)))
        positions.append(swarm.position(state))
    assert sum(map(len, state.teams)) < 16 * seats
    assert sha256("".join(positions).encode()).hexdigest()[:12] == digest
