from datetime import UTC, datetime

import pytest

from tests.hall.rig import Rig
from tests.hall.tournaments.contest import DAY, Contest

HOUR = 3600


def in_seconds(rig, seconds):
    return datetime.fromtimestamp(rig.wall / 1000 + seconds, UTC).isoformat()


def coming(cup):
    listed = cup.organiser.ok("tournaments")["tournaments"]
    return [each["starts_at"] for each in listed if each["status"] == "open"]


def go_to(cup, moment):
    cup.rig.wait(datetime.fromisoformat(moment).timestamp() - cup.rig.wall / 1000)
    return cup.wait()


@pytest.mark.parametrize("format", ["round_robin", "swiss", "knockout", "league"])
def test_it_starts_at_its_time_through_a_restart(rig, format):
    cup = Contest(rig, 2, format, starts_at=in_seconds(rig, HOUR))
    assert cup.restart(downtime=600).wait(HOUR - 610).state["status"] == "open"
    assert cup.wait(10).wait().state["status"] == "running"


def test_with_too_few_it_starts_once_there_are_two_within_the_hour(rig):
    cup = Contest(rig, 1, starts_at=in_seconds(rig, 60))
    assert cup.wait(600).state["status"] == "open"
    cup.newcomer()
    assert cup.wait().wait().state["status"] == "running"


@pytest.mark.parametrize(("downtime", "status"), [(HOUR - 60, "running"), (HOUR + 120, "open")])
def test_after_a_long_outage_it_waits_for_its_organiser(rig, downtime, status):
    cup = Contest(rig, 2, starts_at=in_seconds(rig, 60))
    assert cup.restart(downtime).wait().state["status"] == status


def test_on_real_boards_it_starts_only_by_hand(rig):
    assert Contest(rig, 2, starts_at=in_seconds(rig, 60), real_boards=True).wait(600).state["status"] == "open"


def test_a_far_date_is_not_called_off(rig):
    cup = Contest(rig, 2, starts_at=in_seconds(rig, 100 * DAY))
    for _ in range(99):
        rig.wait(DAY)
    assert cup.wait().state["status"] == "open"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"starts_at": "2020-01-01T00:00:00Z"}, "time_past"),
        ({"starts_at": "9999-12-31T23:59:59-12:00"}, "time_too_far"),
        ({"starts_at": "2027-06-01T19:00:00"}, "malformed"),
        ({"weekly": True}, "cannot_repeat"),
        ({"deadline_day": 7}, "no_deadlines"),
        *(({"time_zone": zone}, "unknown_time_zone") for zone in ("Mars/Olympus", "Europe", "", "../x", "a" * 999)),
    ],
)
def test_what_cannot_be_scheduled(rig, fields, reason):
    assert (
        rig.guest("Ama").refused("create_tournament", name="Cup", game="oware", format="swiss", **fields)[1] == reason
    )


def test_a_series_keeps_its_local_time_even_after_a_week_that_lacks_it(rig):
    cup = Contest(rig, 0, starts_at="2027-03-21T02:30:00+01:00", weekly=True, time_zone="Europe/Paris")
    assert coming(go_to(cup, "2027-03-22T12:00Z")) == ["2027-03-28T01:30:00Z"]
    assert coming(go_to(cup, "2027-03-29T12:00Z")) == ["2027-04-04T00:30:00Z"]


def test_one_next_event_is_made_at_the_start_and_none_pile_up_in_an_outage(rig):
    cup = Contest(rig, 2, starts_at="2027-01-15T19:00:00Z", weekly=True)
    assert coming(go_to(cup, "2027-01-15T19:00Z")) == ["2027-01-22T19:00:00Z"]
    assert coming(cup.restart()) == ["2027-01-22T19:00:00Z"]
    assert coming(cup.restart(downtime=30 * DAY)) == ["2027-02-19T19:00:00Z"]
    assert len(rig.rows("tournaments")) == 3


def test_the_next_waits_for_room_among_the_organisers_tournaments():
    cup = Contest(Rig(tournaments_per_person=1), 2, "league", starts_at="2027-01-15T19:00:00Z", weekly=True)
    assert coming(go_to(cup, "2027-01-15T19:00Z")) == []
    assert coming(cup.do("finish")) == ["2027-01-22T19:00:00Z"]


def test_the_organiser_stops_a_series(rig):
    cup = Contest(rig, 2, starts_at=in_seconds(rig, 60), weekly=True)
    assert cup.players[1].refused("stop_repeating", tournament=cup.id)[1] == "organiser_only"
    cup.organiser.ok("stop_repeating", tournament=cup.id)
    assert (coming(cup.wait(60).wait()), cup.state["status"]) == ([], "running")


def test_calling_off_the_coming_one_ends_its_series(rig):
    assert coming(Contest(rig, 2, starts_at=in_seconds(rig, 60), weekly=True).do("finish").wait(600)) == []


def test_a_moved_start_moves_the_series_and_its_arbiters_follow_it(rig):
    cup, arbiter = Contest(rig, 2, "league", starts_at="2027-01-15T19:00:00Z", weekly=True), rig.guest("Arbiter")
    cup.organiser.ok("set_arbiter", tournament=cup.id, user=arbiter.id)
    arbiter.ok("move_start", tournament=cup.id, starts_at="2027-01-16T10:00:00Z")
    assert go_to(cup, "2027-01-15T19:00Z").state["status"] == "open"
    assert coming(go_to(cup, "2027-01-16T10:00Z")) == ["2027-01-23T10:00:00Z"]
    assert arbiter.ok("tournaments")["tournaments"][-1]["starts_at"] == "2027-01-23T10:00:00Z"
    assert arbiter.refused("move_start", tournament=cup.id, starts_at="2027-01-17T10:00:00Z")[1] == "fixed_at_start"


def test_an_arena_starts_with_nobody(rig):
    assert (
        Contest(rig, 0, "arena", minutes=30, starts_at=in_seconds(rig, 60)).wait(60).wait().state["status"] == "running"
    )


def sunday_league(rig, size=4):
    """It starts on Friday 15 January."""
    return Contest(rig, size, "league", deadline_day=7, deadline_hour=20, time_zone="Europe/Paris").do("start")


def deadlines(cup):
    return sorted({board["due"] for board in cup.wait().boards.values()})


def test_deadlines_keep_their_day_and_hour_across_daylight_saving(rig):
    dates = deadlines(sunday_league(rig, 12))
    assert (len(dates), dates[0]) == (11, "2027-01-24T19:00:00Z")
    assert dates[8:10] == ["2027-03-21T19:00:00Z", "2027-03-28T18:00:00Z"]


@pytest.mark.parametrize(("pause", "first"), [(600, "2027-01-24T19:00:00Z"), (5 * HOUR, "2027-01-31T19:00:00Z")])
def test_a_pause_moves_deadlines_by_whole_weeks(rig, pause, first):
    assert deadlines(sunday_league(rig).do("pause").wait(pause).do("resume"))[0] == first


@pytest.mark.parametrize(("days", "first"), [(0.5, "2027-01-24T19:00:00Z"), (8, "2027-02-07T19:00:00Z")])
def test_so_does_a_long_outage(rig, days, first):
    dates = deadlines(sunday_league(rig).restart(int(days * DAY)))
    assert (len(dates), dates[0]) == (3, first)


def test_a_deadline_on_its_day_passes(rig):
    cup = sunday_league(rig)
    assert cup.wait(9 * DAY + 10 * HOUR).outcome(1, round=1) == (None, None)
    assert cup.wait(HOUR + 60).outcome(1, round=1) == (None, "no_show")


def test_the_terms_are_the_same_after_a_restart():
    cup = Contest(Rig(), 0)
    before = cup.state["terms"]
    assert before["time_zone"] == "UTC"
    assert cup.restart().state["terms"] == before
