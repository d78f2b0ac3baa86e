import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playhall.hall.ratings.glicko import Strength, after_period, after_rest

strengths = st.builds(Strength, st.floats(0, 4000), st.floats(20, 350), st.floats(0.01, 0.15))


def test_glickmans_example():
    results = [(Strength(1400, 30), 1), (Strength(1550, 100), 0), (Strength(1700, 300), 0)]
    after = after_period(Strength(1500, 200, 0.06), results, tau=0.5)
    assert (round(after.rating, 2), round(after.deviation, 2)) == (1464.05, 151.52)
    assert round(after.volatility, 6) == 0.059996


def test_a_run_of_upsets_raises_the_volatility():
    assert round(after_period(Strength(2200, 50, 0.06), [(Strength(1500, 50), 0)] * 10).volatility, 4) == 0.0613


def test_rest_widens_the_deviation_up_to_a_newcomers():
    assert after_rest(Strength(1700, 60), 0) == Strength(1700, 60)
    assert after_rest(Strength(1700, 60), 1).deviation == pytest.approx(60.9, abs=0.01)
    assert after_rest(Strength(1700, 60), 10_000) == Strength(1700, 350)


@settings(derandomize=True, deadline=None, database=None)
@given(strengths, strengths)
def test_a_win_never_costs_and_a_loss_never_pays(player, opponent):
    lost, drawn, won = (after_period(player, [(opponent, score)]).rating for score in (0, 0.5, 1))
    assert lost <= min(player.rating, drawn) <= max(player.rating, drawn) <= won
