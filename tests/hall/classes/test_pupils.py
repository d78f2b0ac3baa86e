import pytest

from tests.hall.classes.school import NAMES, School
from tests.hall.rig import Rig


def names(visitor):
    return [each["name"] for each in visitor.events("class")[-1]["pupils"]]


def test_names_are_tidied_and_need_not_differ():
    school = School(names=[])
    cards = school.ok("add_pupils", names=["Sam", " Sam ", "Li", "Zoe\u0308\t Roy"])["pupils"]
    assert [each["name"] for each in cards] == names(school.teacher) == ["Sam", "Sam", "Li", "Zoë Roy"]
    assert len({each["card"] for each in cards}) == 4


@pytest.mark.parametrize(
    ("name", "reason"), [(" ", "name_empty"), ("a\0b", "text_characters"), ("a" * 81, "text_too_long")]
)
def test_one_bad_name_adds_nobody(name, reason):
    assert School().refused("add_pupils", names=["Sam", name])[1] == reason


def test_a_class_takes_no_more_than_its_limit_by_adding_or_by_moving():
    school = School(Rig(pupils_per_class=5))
    assert school.refused("add_pupils", names=["Sam", "Li"])[1] == "too_many_pupils"
    to, _ = school.new_class(school.teacher, "Year 4", ["Sam", "Li"])
    assert school.refused("move_pupils", users=[each.id for each in school.pupils], to=to)[1] == "too_many_pupils"


def test_a_changed_name_reaches_the_class_and_keeps_the_card():
    school = School()
    school.ok("change_pupil", user=school.pupils[0].id, name="Amy")
    assert names(school.pupils[1]) == ["Amy", *NAMES[1:]]
    school.rig.restart()
    assert names(school.sign_in(school.pupils[0].card))[0] == "Amy"


def test_a_teacher_cannot_reach_another_classs_pupil_through_their_own():
    school = School()
    other_class, [outsider] = school.new_class(school.new_teacher("Mr Roy"), "Year 4", ["Li"])
    for t in "new_cards", "erase_pupils", "change_pupil", "move_pupils":
        fields = {"user": outsider.id, "users": [school.pupils[0].id, outsider.id], "name": "X", "to": school.id}
        assert school.refused(t, **fields)[1] == "unknown_pupil"
    assert school.refused("move_pupils", users=[school.pupils[0].id], to=other_class)[1] == "unknown_class"


def test_a_moved_pupil_keeps_their_card_and_follows_only_their_new_class():
    school = School()
    pupil = school.pupils[0]
    to, _ = school.new_class(school.teacher, "Year 4", ["Li"])
    school.ok("move_pupils", users=[pupil.id], to=to)
    school.ok("add_pupils", names=["Newcomer"])
    assert (pupil.me["pupil_of"], names(pupil)) == (to, [NAMES[0], "Li"])
    assert names(school.pupils[1]) == [*NAMES[1:], "Newcomer"]
    assert school.refused("follow_class", by=pupil)[1] == "unknown_class"
    school.rig.restart()
    assert names(school.sign_in(pupil.card)) == [NAMES[0], "Li"]


def test_erasing_takes_names_cards_and_sign_ins_even_from_pupils_who_are_not_in_memory():
    school = School()
    for pupil in school.pupils[1:]:
        pupil.leave()
    school.rig.restart()
    school.teacher.come_back()
    school.pupils[0].come_back()
    school.ok("follow_class")
    school.ok("erase_pupils")
    assert names(school.teacher) == []
    assert school.pupils[0].events("signed_out")[0]["reason"] == "deleted"
    assert not any(name in repr(school.rig.dump()) for name in NAMES)
    for pupil in school.pupils:
        assert pupil.come_back()["reason"] == "unknown_token"
        assert school.rig.stranger().refused("hello", protocol=1, card=pupil.card)[1] == "unknown_card"


def test_an_empty_list_erases_nobody():
    school = School()
    school.ok("erase_pupils", users=[])
    assert names(school.teacher) == list(NAMES)
