import pytest

from tests.hall.classes.school import School

MINUTE = 60


@pytest.fixture(params=[True, False], ids=["shared devices", "own devices"])
def school(request):
    school = School()
    school.owner.ok("settings", shared_devices=request.param)
    return school


def wakes_after(minutes, pupil):
    """Whether a tablet that falls asleep now is still signed in."""
    if pupil.connection:
        pupil.leave()
    pupil.rig.wait(minutes * MINUTE)
    return pupil.come_back()["t"] == "ok"


def test_a_sign_in_waits_an_hour_for_a_lesson_and_a_later_one_does_not_revive_it(school):
    pupil = school.pupils[0]
    assert wakes_after(59, pupil)
    assert not wakes_after(61, pupil)
    school.ok("run_lesson", action="begin")
    assert pupil.come_back()["reason"] == "unknown_token"


def test_a_sleeping_tablet_stays_signed_in_until_the_lesson_ends(school):
    early, late = school.pupils[:2]
    school.ok("run_lesson", action="begin")
    late.leave()
    assert wakes_after(90, early)
    school.ok("run_lesson", action="end")
    assert late.come_back()["reason"] == "unknown_token"


def test_that_holds_through_a_restart(school):
    school.ok("run_lesson", action="begin")
    school.pupils[0].leave()
    school.rig.restart(downtime=90 * MINUTE)
    assert school.pupils[0].come_back()["t"] == "ok"


def test_a_tablet_that_is_put_away_after_the_lesson_is_soon_signed_out(school):
    pupil = school.pupils[0]
    school.ok("run_lesson", action="begin")
    school.rig.wait(MINUTE)
    school.ok("run_lesson", action="end")
    assert wakes_after(4, pupil)
    assert not wakes_after(6, pupil)
    assert wakes_after(30, school.sign_in(pupil.card))
