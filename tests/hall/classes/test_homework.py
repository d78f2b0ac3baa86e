import pytest

from playhall.hall.homework import service
from playhall.hall.storage.dates import DAY_MS, date
from playhall.puzzles import shipped
from tests.hall.classes.school import School
from tests.hall.rig import Rig
from tests.hall.studies.desk import new_study
from tests.hall.test_puzzles import make

DAY = DAY_MS / 1000
PUZZLES = shipped("checkers")[:2]
IDS = [each.id for each in PUZZLES]


@pytest.fixture
def school():
    return School()


def in_days(school, days):
    return date(school.rig.wall + int(days * DAY_MS)).isoformat()


def assign(school, days=2, **fields):
    return school.ok("set_homework", due_at=in_days(school, days), **(fields or {"puzzles": IDS}))["homework"]


def owed(school, pupil):
    return [(each["left"], each["late"]) for each in school.ok("homework", by=pupil)["homework"]]


def solve(pupil, puzzle):
    assert pupil.ok("try_puzzle", puzzle=puzzle.id, moves=list(puzzle.solution[::2]))["verdict"] == "solved"


def results(school):
    return sorted(row.result for row in school.rig.rows("homework_results"))


def test_only_what_a_pupil_does_after_it_is_set_counts_and_it_comes_through_a_restart(empty_engine):
    school = School(Rig(engine=empty_engine))
    amara, zoe, *_ = school.pupils
    solve(amara, PUZZLES[0])
    id = assign(school)
    assert amara.events("homework_changed")
    assert owed(school, amara) == [(IDS, False)]
    solve(amara, PUZZLES[0])
    amara.ok("show_solution", puzzle=IDS[0])
    zoe.ok("show_solution", puzzle=IDS[1])
    assert results(school) == ["right", "wrong"]
    solve(zoe, PUZZLES[1])
    assert results(school) == ["corrected", "right"]
    school.rig.restart()
    assert owed(school, school.sign_in(amara.card)) == [(IDS[1:], False)]
    assert owed(school, school.sign_in(zoe.card)) == [(IDS[:1], False)]
    school.teacher.come_back()
    school.ok("delete_homework", homework=id)
    assert results(school) == []


def test_homework_can_be_finished_late_and_a_new_date_forgives_that(school):
    prompt, slow, *_ = school.pupils
    id = assign(school, days=0.01)
    for puzzle in PUZZLES:
        solve(prompt, puzzle)
    school.rig.wait(0.02 * DAY)
    assert owed(school, slow) == [(IDS, True)]
    for puzzle in PUZZLES:
        solve(slow, puzzle)
    assert (owed(school, prompt), owed(school, slow)) == ([([], False)], [([], True)])
    school.ok("change_homework", homework=id, due_at=in_days(school, 0.01))
    assert owed(school, slow) == [([], False)]
    school.rig.wait(1.02 * DAY)
    assert owed(school, slow) == []


def test_a_newcomer_owes_only_what_is_not_yet_due_and_a_new_card_excuses_nothing(school):
    other, [mover] = school.new_class(school.teacher, "Year 4", ["Kwame"])
    assign(school, days=0.01)
    assign(school, puzzles=IDS[:1])
    school.rig.wait(0.02 * DAY)
    [card] = school.ok("add_pupils", names=["Li"])["pupils"]
    school.teacher.ok("move_pupils", users=[mover.id], to=school.id, **{"class": other})
    assert owed(school, school.sign_in(card["card"])) == owed(school, mover) == [(IDS[:1], False)]
    [card] = school.ok("new_cards", users=[school.pupils[0].id])["pupils"]
    assert owed(school, school.sign_in(card["card"])) == [(IDS, True), (IDS[:1], False)]


def test_results_go_with_their_pupil_their_homework_and_their_class(school):
    first, _ = assign(school), assign(school)
    for pupil in school.pupils[:2]:
        solve(pupil, PUZZLES[0])
    assert len(results(school)) == 4
    school.ok("erase_pupils", users=[school.pupils[0].id])
    assert len(results(school)) == 2
    school.ok("delete_homework", homework=first)
    assert len(results(school)) == 1
    school.ok("delete_class")
    assert [school.rig.rows(table) for table in ("homework", "homework_items", "homework_results")] == [[], [], []]


def test_any_of_a_classs_teachers_can_change_its_homework_and_no_other(school):
    id, colleague = assign(school), school.new_teacher("Mr Boateng")
    own, _ = school.new_class(colleague, "Year 4")
    assert school.refused("homework", by=colleague) == ("not_found", "unknown_class")
    assert colleague.refused("delete_homework", homework=id, **{"class": own}) == ("not_found", "unknown_homework")
    assert school.refused("delete_homework", by=school.pupils[0], homework=id) == ("forbidden", "not_for_pupils")
    school.ok("change_class", add_teacher=colleague.id)
    school.ok("delete_homework", by=colleague, homework=id)
    assert owed(school, school.pupils[0]) == []


def test_proposals_have_the_kind_asked_for_and_avoid_what_the_class_has_had(school):
    def proposed(**fields):
        return [each["puzzle"] for each in school.ok("propose_puzzles", game="checkers", **fields)["puzzles"]]

    every = {each.id: each for each in shipped("checkers")}
    easy, hard = proposed(count=30), proposed(count=30, difficulty="hard")
    assert max(every[id].rating for id in easy) <= min(every[id].rating for id in hard)
    theme = every[hard[0]].themes[0]
    assert {theme in every[id].themes for id in proposed(difficulty="hard", theme=theme)} == {True}
    *had, fresh = list(every)[len(every) * 2 // 3 :]
    for first in range(0, len(had), 30):
        assign(school, puzzles=had[first : first + 30])
    assert proposed(count=1, difficulty="hard") == [fresh]


def test_bad_homework_is_refused_and_nothing_is_set(school, monkeypatch):
    def reason(days=1, **fields):
        return school.refused("set_homework", due_at=in_days(school, days), **fields)[1]

    assert reason(-1, puzzles=IDS) == reason(400, puzzles=IDS) == "bad_due_date"
    mixed = [IDS[0], shipped("oware")[0].id]
    assert reason() == reason(puzzles=IDS * 16) == reason(puzzles=mixed) == "bad_homework"
    assert reason(puzzles=IDS, study="x") == "bad_homework"
    assert reason(puzzles=[IDS[0], "x"]) == "unknown_puzzle"
    assert reason(study="x") == "study_not_shared"
    monkeypatch.setattr(service, "MOST_HOMEWORK", 0)
    assert reason(puzzles=IDS) == "too_much_homework"
    school.ok("change_class", games=["oware"])
    assert reason(puzzles=IDS) == "game_not_chosen"
    assert school.rig.rows("homework_items") == []


def test_a_study_is_done_by_opening_the_chapters_that_it_had_and_still_has(school):
    teacher, pupil = school.teacher, school.pupils[0]

    def chapters():
        return [row.id for row in sorted(school.rig.rows("chapters"), key=lambda row: row.place)]

    new_study(teacher)
    [study] = [row.id for row in school.rig.rows("studies")]
    new_study(teacher, into=study)
    assert school.refused("set_homework", study=study, due_at=in_days(school, 1))[1] == "study_not_shared"
    school.ok("change_study", study=study, access="class")
    assign(school, study=study)
    first, *rest = chapters()
    new_study(teacher, into=study)
    pupil.ok("open_study", study=study, chapter=first)
    assert owed(school, pupil) == [(rest, False)]
    for chapter in rest:
        teacher.ok("delete_chapter", study=study, chapter=chapter)
    assert owed(school, pupil) == [([], False)]
    teacher.ok("change_study", study=study, access="private")
    assert owed(school, school.pupils[1]) == []
    teacher.ok("delete_study", study=study)
    assert [(each["name"], each["items"]) for each in school.ok("homework")["homework"]] == [(None, [])]


def test_a_teachers_own_puzzle_is_owed_only_while_the_class_can_open_it(school):
    colleague, pupil = school.new_teacher("Mr Boateng"), school.pupils[0]
    school.ok("change_class", add_teacher=colleague.id)
    mine, theirs = (make(each, PUZZLES[0])["puzzle"] for each in (school.teacher, colleague))
    assert [each["puzzle"] for each in school.ok("propose_puzzles", game="checkers", own=True)["puzzles"]] == [mine]
    assign(school, puzzles=[mine, theirs, IDS[1]])
    assert owed(school, pupil) == [([mine, theirs, IDS[1]], False)]
    school.teacher.ok("delete_puzzle", puzzle=mine)
    school.ok("change_class", remove_teacher=colleague.id)
    assert owed(school, pupil) == [(IDS[1:], False)]
