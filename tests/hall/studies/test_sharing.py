import pytest

from playhall.store import reads
from tests.hall.classes.school import School
from tests.hall.rig import Rig
from tests.hall.studies.desk import new_study, written


@pytest.fixture
def rig():
    return Rig()


def listed(reader, shelf):
    return [each["study"] for each in reader.ok("studies", shelf=shelf)["studies"]]


def can_open(desk, reader):
    return reader.send("open_study", study=desk.id)["t"] == "ok"


def public(rig):
    desk = new_study(rig.guest("Ama").account())
    desk.ok("change_study", access="public")
    return desk


def test_who_can_read_and_find_a_study(rig):
    school = School(rig)
    _, [other_pupil] = school.new_class(school.new_teacher("Mr Boateng"), "Year 4", ["Li"])
    desk, readers = new_study(school.teacher), (school.pupils[0], other_pupil, rig.guest("Yaw"))
    for access, may_read, in_class, in_public in [
        ("private", [False, False, False], [], []),
        ("class", [True, False, False], [0], []),
        ("link", [True, False, True], [], []),
        ("public", [True, False, True], [], [0, 2]),
    ]:
        desk.ok("change_study", access=access, **{"class": school.id})
        assert [can_open(desk, each) for each in readers] == may_read
        for shelf, finders in ("classes", in_class), ("public", in_public):
            assert [n for n, each in enumerate(readers) if listed(each, shelf)] == finders
        assert listed(school.teacher, "mine") == [desk.id]


def test_a_study_can_be_for_a_class_that_has_no_pupils_yet(rig):
    teacher = rig.owner()
    of_class, desk = {"class": teacher.ok("create_class", name="Year 3")["class"]}, new_study(teacher)
    desk.ok("change_study", access="class", **of_class)
    [card] = teacher.ok("add_pupils", names=["Li"], **of_class)["pupils"]
    (pupil := rig.stranger()).ok("hello", protocol=1, card=card["card"])
    assert can_open(desk, pupil)


def test_who_may_share(rig):
    school = School(rig)
    guests, pupils = new_study(rig.guest("Yaw")), new_study(school.pupils[0])
    assert guests.refused("change_study", access="public") == "public_needs_account"
    assert guests.refused("change_study", access="class", **{"class": school.id}) == "unknown_class"
    assert pupils.refused("change_study", access="link") == "study_stays_private"


@pytest.mark.parametrize("cause", ["private", "delete", "mute", "ban", "children", "block", "remove"])
def test_a_reader_who_may_no_longer_read_is_shut_out(rig, cause):
    owner, desk, reader = rig.owner(), public(rig), rig.guest("Kofi")
    desk.record(reader)
    {
        "private": lambda: desk.ok("change_study", access="private"),
        "delete": lambda: desk.ok("delete_study"),
        "children": lambda: owner.ok("settings", children=True),
        "block": lambda: desk.author.ok("block", user=reader.id),
        "remove": lambda: desk.ok("remove_study", owner),
    }.get(cause, lambda: owner.ok("moderate", action=cause, user=desk.author.id))()
    assert len(reader.events("study_closed")) == 1
    assert not can_open(desk, reader)
    assert listed(reader, "public") == []


def test_a_removed_study_is_logged_and_stays_with_its_author_alone(rig):
    owner, desk = rig.owner(), public(rig)
    desk.ok("remove_study", owner)
    entry = owner.ok("moderation_log")["entries"][0]
    assert (entry["action"], entry["detail"]) == ("remove_study", "Openings")
    assert desk.refused("change_study", access="link") == "study_removed"
    assert desk.refused("change_study", study=desk.ok("copy_study")["study"], access="link") == "study_removed"


def test_a_reader_changes_only_a_copy(empty_engine):
    rig = Rig(engine=empty_engine)
    desk, reader = public(rig), rig.guest("Kofi")
    assert (listed(reader, "public"), listed(reader, "classes")) == ([desk.id], [])
    desk.edit("add", "A a")
    assert desk.cannot_edit("add", "B", by=reader) == "not_your_study"
    for t in "change_study", "delete_study", "change_chapter", "delete_chapter", "show_chapter":
        assert desk.refused(t, reader, path=[]) == "not_your_study"
    copy = desk.ok("copy_study", reader)
    desk.edit("delete", "A")
    assert written(desk.record(reader, study=copy["study"], chapter=None)["moves"]) == "A a"
    assert desk.refused("open_study", study=copy["study"]) == "unknown_study"


def test_readers_follow_the_author(rig):
    desk, early, late = public(rig), rig.guest("Kofi"), rig.guest("Esi")
    [second] = new_study(desk.author, into=desk.id).chapters
    desk.record(early)
    desk.edit("add", "A a")
    [edited] = early.events("chapter_edited")
    assert (edited["edit"], edited["seats"], edited["version"]) == ({"op": "add", "path": ["A", "a"]}, [0, 1], 1)
    desk.record(chapter=second)
    desk.ok("show_chapter", chapter=second, path=[])
    desk.record(late, chapter=None)
    assert late.events("chapter")[-1]["chapter"] == second
    desk.author.leave()
    for each in early, late:
        assert [event["shown"] for event in each.events("study_shown")] == [{"chapter": second, "path": []}, None]


def test_studies_follow_a_merged_guest_are_exported_and_go_with_the_account(empty_engine):
    rig = Rig(engine=empty_engine)
    school, guest = School(rig), rig.guest("Zoë")
    pupil, open_now, asleep = school.pupils[0], new_study(guest), new_study(guest)
    rig.wait(60)
    open_now.ok("change_study", access="link")
    open_now.edit("comment", "A", comment="Mine")
    pupil.ok("merge_guest", token=guest.token)
    assert set(listed(pupil, "mine")) == {open_now.id, asleep.id}
    assert not can_open(open_now, school.teacher)
    assert open_now.record(pupil)["moves"][0]["comment"] == "Mine"
    exported = reads.personal_export(rig.engine, pupil.id)["studies"]
    assert sum(b"Mine" in bytes(each["chapters"][0]["record"]) for each in exported) == 1
    school.ok("erase_pupils", users=[pupil.id])
    assert rig.rows("studies") == rig.rows("chapters") == rig.rows("chapter_entries") == []
