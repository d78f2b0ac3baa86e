"""The rule for dated deadlines, over seeded histories of outages and wrong dates."""

from random import Random

import pytest

from playhall.hall.core.outbox import Outbox
from playhall.hall.deadlines.clock import DeadlineClock
from playhall.hall.deadlines.reckoning import NOTE_MS
from playhall.hall.storage.dates import DAY_MS as DAY
from playhall.hall.storage.dates import HOUR_MS as HOUR
from tests.hall.rig import EPOCH

STEP = HOUR // 12
SEEDS = range(25)


class Computer:
    """It knows the true date, which the clock does not, and keeps only what the clock has stored."""

    def __init__(self):
        self.true_date, self.error, self.outbox = EPOCH, 0, Outbox()
        self.switch_on()

    @property
    def date(self):
        return self.true_date + self.error

    def switch_on(self):
        self.now, self.clock = 0, DeadlineClock(lambda: self.date, self.outbox)
        self.clock.start(self.outbox.writes[-1] if self.outbox.writes else None, self.now)

    def run(self, length):
        for _ in range(length // STEP):
            self.now, self.true_date = self.now + STEP, self.true_date + STEP
            self.clock.follow_calendar(self.now)

    def stop(self, length=0, *, error=None, killed):
        """It is off or asleep for so long, and then its date is wrong by `error`."""
        self.true_date += length
        self.error = self.error if error is None else error
        if killed:
            self.switch_on()
        else:
            self.clock.follow_calendar(self.now)


@pytest.mark.parametrize("seed", SEEDS)
def test_deadlines_follow_the_calendar_but_for_outages_of_over_a_day(seed):
    rng, computer = Random(seed), Computer()
    due = computer.clock.now() + 400 * DAY
    for _ in range(20):
        computer.run(rng.randrange(36) * STEP)
        before, killed = computer.clock.date_of(due), rng.random() < 0.5
        outage = rng.choice([rng.randrange(STEP, 23 * HOUR), rng.randrange(DAY + 1, 40 * DAY)])
        computer.stop(outage, killed=killed)
        added = computer.clock.date_of(due) - before
        assert outage <= added <= outage + killed * NOTE_MS if outage > DAY else added == 0


@pytest.mark.parametrize("seed", SEEDS)
def test_a_deadline_passes_on_the_date_shown_and_never_within_an_hour_of_coming_back(seed):
    rng, computer = Random(seed), Computer()
    dues = [computer.clock.now() + rng.randrange(HOUR, 9 * DAY) for _ in range(20)]
    while dues:
        error = rng.choice([0, 0, 0, rng.randrange(-3 * DAY, 3 * DAY)])
        computer.stop(rng.randrange(STEP, 30 * HOUR), error=error, killed=rng.random() < 0.5)
        shown, back_on = {due: computer.clock.date_of(due) for due in dues}, computer.date
        assert min(shown.values()) >= back_on + HOUR
        assert all(computer.clock.time_until(due) == shown[due] - back_on for due in dues)
        for _ in range(rng.randrange(60)):
            computer.run(STEP)
            assert all(computer.clock.has_passed(due) == (computer.date >= shown[due]) for due in dues)
        dues = [due for due in dues if not computer.clock.has_passed(due)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wrong_date_that_is_put_right_takes_no_time_from_any_turn(seed):
    rng, computer = Random(seed), Computer()
    turns = []

    def run(length):
        turns.append((computer.true_date, computer.clock.now()))
        for _ in range(length // STEP):
            computer.run(STEP)
            for true_start, start in turns:
                assert not computer.clock.has_passed(start + computer.true_date - true_start + 1)

    for _ in range(6):
        run(rng.randrange(1, 30) * STEP)
        error = rng.choice([-1, 1]) * rng.choice([rng.randrange(HOUR, 23 * HOUR), rng.randrange(2 * DAY, 900 * DAY)])
        computer.stop(error=error, killed=rng.random() < 0.5)
        # A date that is ahead by under a day looks just like a night's sleep, so there is only the hour to mend it.
        run(rng.randrange(1, 12 if 0 < error < DAY else 60) * STEP)
        computer.stop(error=0, killed=rng.random() < 0.5)
    run(2 * HOUR)


@pytest.mark.parametrize("killed", [True, False])
def test_a_hall_whose_date_was_once_set_back_does_not_stall(killed):
    computer = Computer()
    due = computer.clock.now() + 5 * DAY
    for error in -365 * DAY, -365 * DAY - 20 * HOUR:
        computer.stop(error=error, killed=killed)
    for _ in range(6):
        computer.stop(22 * HOUR, killed=killed)
        computer.run(2 * HOUR)
    assert computer.clock.has_passed(due)


def test_a_deadline_that_has_passed_keeps_its_date_through_later_outages():
    computer = Computer()
    computer.stop(3 * DAY, killed=True)
    due = computer.clock.now() + 2 * HOUR
    shown = computer.clock.date_of(due)
    computer.run(3 * HOUR)
    computer.stop(9 * DAY, killed=True)
    assert computer.clock.date_of(due) == shown


def test_an_idle_hall_writes_one_row_every_half_hour(rig):
    before = rig.changes()
    for _ in range(600):
        rig.wait(60)
    assert rig.changes() - before == 20
