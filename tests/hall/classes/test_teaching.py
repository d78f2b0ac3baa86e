import gc

import pytest

from playhall.hall.classes.school_class import SchoolClass
from playhall.protocol.commands import Moderate
from tests.hall.classes.school import School
from tests.hall.rig import PASSWORD, Rig

OF_TEACHERS = "change_class", "delete_class", "add_pupils", "new_cards", "change_pupil", "move_pupils", "erase_pupils"


def taught(teacher):
    return [each["name"] for each in teacher.ok("classes")["classes"]]


def teachers(school):
    return [each["name"] for each in school.pupils[0].events("class")[-1]["teachers"]]


def test_only_an_account_can_be_made_a_teacher():
    school = School()
    assert school.teacher.me["teacher"]
    assert school.owner.me["teacher"]
    assert school.owner.ok("profile", user=school.teacher.id)["teacher"]
    for other in school.rig.guest("Guest"), school.pupils[0]:
        assert school.owner.refused("moderate", action="make_teacher", user=other.id)[1] == "account_needed"


def test_a_class_is_closed_to_all_but_its_teachers():
    school = School()
    pupil, colleague = school.pupils[0], school.new_teacher("Mr Roy")
    fields = {"user": pupil.id, "users": [pupil.id], "name": "X", "names": ["X"], "to": school.id}
    for t in OF_TEACHERS:
        reasons = [school.refused(t, by=other, **fields)[1] for other in (pupil, colleague, school.owner)]
        assert reasons == ["not_for_pupils", "unknown_class", "unknown_class"]
    assert taught(colleague) == taught(school.owner) == []
    assert school.refused("follow_class", by=colleague)[1] == "unknown_class"


def test_settings_change_one_at_a_time_and_are_kept():
    school = School()
    school.ok("change_class", games=["oware", "oware"], meets_hall=True)
    school.ok("change_class", name="Year 4")
    assert school.refused("change_class", name="Lost", games=["chess"])[1] == "unknown_game"
    school.rig.restart()
    school.teacher.come_back()
    pupil = school.sign_in(school.pupils[0].card)
    assert {"name": "Year 4", "games": ["oware"], "meets_hall": True}.items() <= pupil.events("class")[-1].items()
    school.ok("change_class", games=None)
    assert pupil.events("class")[-1]["games"] is None


def test_teachers_share_a_class_and_it_always_keeps_one():
    school = School()
    colleague = school.new_teacher("Mr Roy")
    assert school.refused("change_class", add_teacher=school.rig.guest("Guest").id)[1] == "not_a_teacher"
    assert school.refused("change_class", remove_teacher=school.teacher.id)[1] == "only_teacher"
    school.ok("change_class", add_teacher="mr roy")
    assert (teachers(school), taught(colleague)) == (["Ms Mensah", "Mr Roy"], ["Year 3"])
    school.ok("change_class", by=colleague, remove_teacher=school.teacher.id)
    school.ok("add_pupils", by=colleague, names=["Newcomer"])
    assert school.teacher.events("class_closed")
    assert "Newcomer" not in repr(school.teacher.received)
    assert taught(school.teacher) == []


def test_the_limit_on_classes_counts_those_that_are_not_on_disk_yet():
    school = School(Rig(classes_per_teacher=2))
    school.rig.autocommit = False
    for name in "Second", "Third":
        school.teacher.send("create_class", name=name)
    school.rig.commit()
    assert [each.get("reason") for each in school.teacher.received[-2:]] == [None, "too_many_classes"]


def test_deleting_a_class_erases_its_pupils():
    school = School()
    school.ok("delete_class")
    assert school.teacher.events("class_closed")
    assert school.pupils[0].events("signed_out")
    assert (taught(school.teacher), school.refused("follow_class")[1]) == ([], "unknown_class")
    assert not any(school.rig.rows(table) for table in ("classes", "class_teachers", "pupils"))


def test_a_teacher_can_delete_their_account_once_each_class_has_another():
    school = School()
    assert school.teacher.refused("delete_account", password=PASSWORD)[1] == "only_teacher"
    school.ok("change_class", add_teacher=school.owner.id)
    school.teacher.ok("delete_account", password=PASSWORD)
    assert teachers(school) == ["Owner"]


@pytest.mark.parametrize("action", ["ban", "end_teacher"])
@pytest.mark.parametrize("in_memory", [True, False])
def test_a_dismissed_teachers_class_goes_to_the_owner_unless_it_has_another(action, in_memory):
    school = School()
    colleague = school.new_teacher("Mr Roy")
    shared, _ = school.new_class(school.teacher, "Shared")
    school.teacher.ok("change_class", add_teacher=colleague.id, **{"class": shared})
    if not in_memory:
        school.rig.restart()
        school.owner.come_back()
        colleague.come_back()
    school.owner.ok("moderate", action=action, user=school.teacher.id)
    assert (taught(school.owner), taught(colleague)) == (["Year 3"], ["Shared"])
    assert sorted(row.user_id for row in school.rig.rows("class_teachers")) == [school.owner.id, colleague.id]


def test_a_class_that_nobody_uses_leaves_memory():
    school = School()
    school.ok("change_class", name="Unused")
    for each in *school.pupils, school.teacher:
        each.leave()
    school.rig.wait(60)
    gc.collect()
    assert not any(isinstance(each, SchoolClass) and each.row.name == "Unused" for each in gc.get_objects())


@pytest.mark.parametrize("restarted", [True, False])
def test_a_dismissed_teacher_in_a_hall_with_no_owner_has_no_rights_until_restored(rig, restarted):
    def host(action):
        rig.ask(lambda hall, now: hall.moderate_as_host(Moderate(action, user=teacher.id), now))
        rig.settle()

    teacher, pupil = rig.guest("Ms Mensah").account(), rig.stranger()
    host("make_teacher")
    own = {"class": teacher.ok("create_class", name="Year 3")["class"]}
    pupil.ok("hello", protocol=1, card=teacher.ok("add_pupils", names=["Li"], **own)["pupils"][0]["card"])
    (match,) = teacher.ok("pair_class", game="oware", **own)["matches"]
    host("end_teacher")
    if restarted:
        rig.restart()
        teacher.come_back()
    assert rig.record(match, teacher) is None
    assert teacher.refused("profile", user=pupil.id)[1] == "unknown_user"
    host("make_teacher")
    assert rig.record(match, teacher)
