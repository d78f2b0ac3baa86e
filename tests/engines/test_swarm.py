from random import Random

import pytest

from playhall.engines import can_play, choose_from_view
from tests.games.swarm.battles import swarm


def winners(levels, seed, **options):
    """Level 0 stands still."""
    state, rng = swarm.start(seed=seed, seats=len(levels), options=options), Random(seed)
    while not swarm.outcome(state):
        seat = swarm.to_move(state)[0]
        order = "HOLD"
        if levels[seat]:
            view = swarm.view(state, seat)
            order = choose_from_view(swarm, view, seat, levels[seat], options={}, budget_ms=1, rng=rng, clock=lambda: 0)
        state = swarm.play(state, seat, order)
    return swarm.outcome(state).winners


@pytest.mark.parametrize(("stronger", "weaker"), [(2, 1), (3, 2), (4, 2), (5, 4), (5, 0)])
def test_a_higher_level_wins_most_matches(stronger, weaker):
    assert sum(winners((weaker, stronger), seed) == (1,) for seed in range(7)) >= 5


def test_four_levels_play_a_match_among_walls_to_its_end():
    assert can_play(swarm)
    assert winners((1, 2, 3, 5), 1, walls=20) == (3,)
