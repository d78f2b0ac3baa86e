import re
from random import Random

import pytest

from playhall.hall.classes.cards import ALPHABET, new_code
from playhall.hall.core.context import Context
from playhall.hall.core.policy import Policy
from tests.hall.classes.school import School


def test_codes_use_the_whole_alphabet_in_every_place_and_no_look_alikes():
    context = Context({}, (), Policy(), Random(0), lambda: 0)
    codes = [new_code(context) for _ in range(1_000)]
    assert all(re.fullmatch(r"\w{3}-\w{3}-\w{4}", code) for code in codes)
    assert all(set(place) in (set(ALPHABET), {"-"}) for place in zip(*codes, strict=True))
    assert len(set(ALPHABET)) ** 10 > 10**13
    assert set(ALPHABET).isdisjoint("0OQ1IL2Z5SBGUV")


@pytest.mark.parametrize("dash", ["", " ", " - ", "–", ".", "\u00a0"])
def test_case_spaces_and_dashes_make_no_difference(dash):
    school = School()
    pupil = school.pupils[0]
    assert school.sign_in(f" {pupil.card.lower().replace('-', dash)}\n").id == pupil.id


@pytest.mark.parametrize("card", ["", "-", "CCC-CCC-CCCC", "\0", "é" * 5_000])
def test_a_wrong_card_is_refused(card):
    assert School().rig.stranger().refused("hello", protocol=1, card=card) == ("unauthorized", "unknown_card")


def test_a_card_needs_no_entry_code_and_no_welcome_for_guests_and_comes_through_a_restart():
    school = School()
    school.owner.ok("settings", guests=False, entry_code="sesame")
    school.rig.restart()
    pupil = school.sign_in(school.pupils[1].card)
    assert (pupil.user, pupil.me["pupil_of"]) == (
        {"id": pupil.id, "name": f"Pupil #{pupil.id}", "pupil": True},
        school.id,
    )
    assert pupil.events("class")[0]["pupils"][1] == {"user": pupil.user, "name": "Zoë Lefèvre"}


def test_a_card_and_a_token_together_are_refused():
    school = School()
    fields = {"card": school.pupils[0].card, "token": school.pupils[1].token}
    assert school.rig.stranger().refused("hello", protocol=1, **fields)[1] == "card_and_token"


def test_no_code_is_stored():
    school = School()
    stored = repr(school.rig.dump())
    assert not any(form in stored for each in school.pupils for form in (each.card, each.card.replace("-", "")))


def test_a_new_card_ends_the_old_one_and_its_sign_ins_and_nobody_elses():
    school = School()
    pupil, other = school.pupils[:2]
    [new] = school.ok("new_cards", users=[pupil.id, pupil.id])["pupils"]
    assert pupil.events("signed_out")[0]["reason"] == "card_replaced"
    assert not other.events("signed_out")
    for _ in range(2):
        assert pupil.come_back()["reason"] == "unknown_token"
        assert school.rig.stranger().refused("hello", protocol=1, card=pupil.card)[1] == "unknown_card"
        assert (school.sign_in(new["card"]).id, school.sign_in(other.card).id) == (pupil.id, other.id)
        school.rig.restart()


def test_an_old_card_ends_before_the_new_one_is_on_disk():
    school = School()
    school.rig.autocommit = False
    school.teacher.send("new_cards", **{"class": school.id})
    late = school.rig.stranger()
    late.send("hello", protocol=1, card=school.pupils[0].card)
    school.rig.commit()
    assert late.received[0]["reason"] == "unknown_card"


def test_a_banned_pupils_card_is_refused():
    school = School()
    school.owner.ok("moderate", action="ban", user=school.pupils[0].id)
    assert school.rig.stranger().refused("hello", protocol=1, card=school.pupils[0].card)[1] == "banned"
