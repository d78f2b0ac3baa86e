"""Moves, holidays, outages, restarts and changes of the system's date, in any order, on simulated time."""

from collections import Counter
from random import Random

import pytest

from tests.hall.slow.players import DAY, HOUR, begin, slow_guest


class Season:
    """Two players with three matches. It keeps its own count of the time that each turn has really had."""

    def __init__(self, rig, rng):
        self.rig, self.rng = rig, rng
        self.players = [slow_guest(rig, name) for name in ("Ama", "Kofi")]
        self.days, self.had = {}, {}
        self.holiday_left = [0, 0]
        self.back_for = self.date_error = 0
        self.endings = Counter()

    def state(self, match):
        return self.players[0].latest("state", match)

    def mover(self, match):
        return self.state(match)["to_move"][0]

    def fill(self):
        while len(self.had) < 3:
            days = self.rng.choice([1, 1, 2, 3, 14])
            match = begin(*self.players, days=days, moves=2)
            self.days[match], self.had[match] = days, 0

    def count(self, seconds):
        for match in self.had:
            self.had[match] += max(0, seconds - self.holiday_left[self.mover(match)])
        self.holiday_left = [max(0, left - seconds) for left in self.holiday_left]

    def run(self, seconds):
        """The only way in which a match may end on time: while the hall runs, on reaching the date last shown."""
        shown = {match: (self.mover(match), *(each.due(match) for each in self.players)) for match in self.had}
        self.count(seconds)
        self.back_for += seconds
        self.rig.wait(seconds)
        for match, (mover, due, opponents_due) in shown.items():
            assert due == opponents_due
            outcome = self.players[0].outcome(match)
            assert bool(outcome) == (self.rig.wall >= due)
            if outcome:
                assert outcome == ([1 - mover], "time")
                assert self.had.pop(match) >= self.days[match] * DAY
                assert self.back_for >= HOUR
                self.endings["time"] += 1

    def wait(self):
        self.run(self.rng.choice([1, 600, HOUR, 5 * HOUR, DAY]))

    def wait_for_the_first_due(self):
        left = (min(map(self.players[0].due, self.had)) - self.rig.wall) // 1000
        self.run(left - 1)
        self.run(1)

    def move(self):
        match = self.rng.choice(sorted(self.had))
        assert self.players[self.mover(match)].play(match)["t"] == "ok"
        self.had[match] = 0
        if self.players[0].outcome(match):
            del self.had[match]

    def holiday(self):
        seat, days = self.rng.randrange(2), self.rng.choice([0, 0, 1, 2, 5])
        if self.players[seat].send("holiday", days=days)["t"] == "ok":
            self.holiday_left[seat] = days * DAY

    def restart(self):
        self.rig.restart(downtime := self.length_of_outage())
        for player in self.players:
            player.come_back()
        self.came_back(downtime)

    def close_the_lid(self):
        self.jump(max(60, self.length_of_outage()))

    def change_the_date(self):
        """Or put it right again."""
        change = -self.date_error or self.rng.choice([-400 * DAY, -2 * DAY, -3 * HOUR, 3 * HOUR, 2 * DAY, 400 * DAY])
        self.date_error += change
        self.jump(change)

    def length_of_outage(self):
        return self.rng.choice([0, 60, 2 * HOUR, 22 * HOUR, DAY + 1, 3 * DAY, 40 * DAY])

    def jump(self, seconds):
        self.rig.wall += seconds * 1000
        self.rig.wait(0)
        self.came_back(seconds)

    def came_back(self, gap):
        """A gap of up to a day counts, whatever caused it: the hall cannot tell a wrong date from a closed lid."""
        self.back_for = 0
        self.count(gap if 0 < gap <= DAY else 0)
        assert not any(map(self.players[0].outcome, self.had))


@pytest.mark.parametrize("seed", range(12))
def test_no_match_is_lost_on_time_that_its_player_did_not_have_or_but_at_the_due_last_shown(rig, seed):
    season = Season(rig, rng := Random(seed))
    troubles = season.holiday, season.restart, season.close_the_lid, season.change_the_date
    for _ in range(60):
        season.fill()
        rng.choice([season.move, season.move, season.wait, season.wait, season.wait_for_the_first_due, *troubles])()
    assert season.endings["time"]
