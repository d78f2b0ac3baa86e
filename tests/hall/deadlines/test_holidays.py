from datetime import datetime
from random import Random

import pytest

from playhall.store.reads import personal_export
from tests.hall.rig import PASSWORD

HOUR, DAY = 3600, 86_400


def arrive(rig, **hello):
    visitor = rig.stranger()
    visitor.holiday = visitor.ok("hello", protocol=1, slow=True, **hello)["holiday"]
    return visitor


def hours_until(rig, date):
    return date and round((datetime.fromisoformat(date).timestamp() - rig.wall / 1000) / HOUR)


def latest(visitor):
    event = visitor.events("holiday")[-1]
    return hours_until(visitor.rig, event["until"]), event["days_left"]


def test_a_holiday_is_shown_to_others_outlasts_a_crash_and_runs_out(rig):
    ama = arrive(rig, name="Ama")
    assert ama.holiday == {"until": None, "days_left": 30}
    ama.ok("holiday", days=3)
    assert latest(ama) == (72, 27)
    rig.restart(downtime=12 * HOUR)
    ama, kofi = arrive(rig, token=ama.token), arrive(rig, name="Kofi")
    assert hours_until(rig, kofi.ok("profile", user=ama.id)["holiday_until"]) == 60
    assert kofi.ok("profile", user=ama.id)["holiday_until"] == ama.holiday["until"]
    rig.wait(60 * HOUR)
    assert (latest(ama), kofi.ok("profile", user=ama.id)["holiday_until"]) == ((None, 27), None)


def test_a_connection_that_did_not_ask_for_slow_matches_hears_of_no_holiday(rig):
    ama = arrive(rig, name="Ama")
    plain = ama.second_connection()
    ama.ok("holiday", days=1)
    plain.ok("profile")
    assert "holiday" not in str(plain.received)


@pytest.mark.parametrize(("hours", "left"), [(0, 29), (24, 29), (25, 28), (239, 20)])
def test_ending_early_gives_back_whole_unused_days(rig, hours, left):
    ama = arrive(rig, name="Ama")
    ama.ok("holiday", days=10)
    assert ama.refused("holiday", days=1) == ("busy", "on_holiday")
    rig.wait(hours * HOUR)
    for _ in range(2):
        ama.ok("holiday", days=0)
        assert latest(ama) == (None, left)


def test_days_come_back_a_year_after_they_were_taken_whatever_the_date_is_set_to(rig):
    ama = arrive(rig, name="Ama")
    ama.ok("holiday", days=28)
    rig.wait(364 * DAY)
    rig.wall += 400 * DAY * 1000
    rig.wait(1)
    assert ama.refused("holiday", days=3) == ("forbidden", "holiday_too_long")
    rig.wait(DAY)
    ama.ok("holiday", days=30)
    assert latest(ama) == (720, 0)


def test_a_long_outage_moves_the_end_of_a_holiday_and_says_so(rig):
    ama = arrive(rig, name="Ama")
    ama.ok("holiday", days=2)
    rig.wall += 5 * DAY * 1000
    rig.wait(1)
    assert latest(ama) == (48, 28)


def test_a_holiday_that_ran_out_while_the_hall_slept_is_over_when_it_wakes(rig):
    ama = arrive(rig, name="Ama")
    ama.ok("holiday", days=1)
    rig.wait(5 * HOUR)
    rig.wall += 20 * HOUR * 1000
    rig.wait(1)
    assert latest(ama) == (None, 29)


def test_holidays_are_exported_and_erased_with_their_account(rig):
    ama = arrive(rig, name="Ama").account()
    ama.ok("holiday", days=2)
    (taken,) = personal_export(rig.engine, ama.id)["holidays"]
    assert (taken["until"] - taken["from"]).days == 2
    ama.send("delete_account", password=PASSWORD)
    assert rig.rows("holidays") == []


@pytest.mark.parametrize("seed", range(10))
def test_a_turn_runs_out_after_exactly_its_days_away_from_holidays(rig, seed):
    rng, ama, services = Random(seed), arrive(rig, name="Ama"), rig.hall._services
    hours_left = {}
    for _ in range(250):
        away = services.holidays.until(ama.id) is not None
        if rng.random() < 0.1:
            days = rng.randint(1, 4)
            hours_left[services.deadlines.now(), days] = days * 24
        if rng.random() < 0.05:
            ama.send("holiday", days=0 if away else rng.randint(1, 3))
            away = services.holidays.until(ama.id) is not None
        rig.wait(3 * HOUR)
        for turn in list(hours_left):
            hours_left[turn] -= 0 if away else 3
            assert services.deadlines.has_passed(services.holidays.due(ama.id, *turn)) == (hours_left[turn] == 0)
            if not hours_left[turn]:
                del hours_left[turn]
