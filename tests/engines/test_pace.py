import pytest

from playhall.engines import thinking_time


def test_with_time_to_spare_a_move_takes_a_second():
    assert thinking_time(None) == thinking_time(600_000) == 1000


@pytest.mark.parametrize(("base", "increment"), [(60_000, 0), (15_000, 0), (1000, 100)])
def test_the_clock_lasts_300_moves_that_each_cost_5_ms_more(base, increment):
    left = base
    for _ in range(300):
        left -= thinking_time(left, increment) + 5
        assert left > 0
        left += increment


def test_an_increment_is_spent():
    assert thinking_time(5000, 1000) > 5 * thinking_time(5000)
