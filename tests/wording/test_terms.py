from playhall.protocol import Clock
from playhall.wording.terms import low_time_ms


def test_a_clock_is_low_at_the_times_that_the_manual_gives():
    seconds = [low_time_ms(Clock(base, 2)) / 1000 for base in (6, 30, 60, 180, 300, 3600)]
    assert seconds == [2, 10, 10, 22.5, 37.5, 60]
