import gc
import json

import pytest

from playhall.hall.studies import editing, limits
from playhall.hall.studies.comments import merged
from playhall.hall.studies.study import Chapter, Study
from playhall.protocol import Refused
from playhall.server.http.studies.chapters import Upload, read_chapters
from tests.hall.rig import Rig
from tests.hall.studies.desk import OWARE, new_study, written


@pytest.fixture
def rig():
    return Rig()


@pytest.fixture
def desk(rig):
    return new_study(rig.guest("Ama"))


def grown(desk):
    for path in "A a B", "A b B", "A c", "A b C":
        desk.edit("add", path)
    return desk


@pytest.mark.parametrize(
    ("op", "path", "tree"),
    [
        ("add", "A a", "A a (b B (C)) (c) B"),
        ("promote", "A b C", "A a (b C (B)) (c) B"),
        ("promote", "A c", "A c (a B) (b B (C))"),
        ("promote", "A a B", "A a (b B (C)) (c) B"),
        ("delete", "A a", "A b (c) B (C)"),
        ("delete", "A b", "A a (c) B"),
        ("delete", "A", ""),
        ("delete", "A d", "A a (b B (C)) (c) B"),
    ],
)
def test_an_edit_changes_the_tree_and_outlasts_a_crash(rig, desk, op, path, tree):
    grown(desk).edit(op, path)
    assert written(desk.record()["moves"]) == tree
    rig.restart()
    desk.author.come_back()
    assert written(desk.record()["moves"]) == tree


@pytest.mark.parametrize("path", ["a", "A B", "A a A", "Z", [" A"], []])
def test_moves_are_checked_by_the_rules(desk, path):
    desk.edit("add", "A")
    assert desk.cannot_edit("add", path) == "illegal_line"


def test_an_edit_that_is_sent_again_is_made_once_even_after_a_snapshot_and_a_crash(rig, desk, monkeypatch):
    monkeypatch.setattr(editing, "CHANGES_A_SNAPSHOT", 3)
    desk.edit("add", "A")
    desk.edit("delete", "A", key="once")
    desk.edit("comment", "A", comment="Back again")
    desk.edit("marks", "A", marks=["!?"])
    assert len(rig.rows("chapter_entries")) == 2
    rig.restart()
    desk.author.come_back()
    desk.edit("delete", "A", key="once")
    assert desk.record()["moves"] == [{"seat": 0, "move": "A", "marks": ["!?"], "comment": "Back again"}]


@pytest.mark.parametrize(
    ("base", "first", "second", "kept"),
    [
        ("", "Strong", "Risky", "Strong\n\nRisky"),
        ("Good", "Goodness", "Bad", "Goodness\n\nBad"),
        ("Good", "Better", "", "Better"),
        ("Good", "Same", "Same", "Same"),
        ("Good", "Better", "Good [%csl RA]", "Better [%csl RA]"),
        ("Good", "Good [%csl RA]", "Better", "Better [%csl RA]"),
        ("Risk", "Strong\n\nRisk", "Risky", "Strong\n\nRisky"),
    ],
)
def test_two_tabs_that_change_one_comment_keep_both_texts(desk, base, first, second, kept):
    desk.edit("comment", "A", comment=base)
    desk.edit("comment", "A", base=base, comment=first)
    desk.edit("comment", "A", by=desk.author.second_connection(), base=base, comment=second)
    assert desk.record()["moves"][0]["comment"] == kept


@pytest.mark.parametrize(
    ("limit", "amount", "op", "path", "comment"),
    [
        ("moves", 7, "add", "B", ""),
        ("line", 3, "add", "A a B b", ""),
        ("nesting", 1, "add", "A b D", ""),
        ("comment", 5, "comment", "A", "Longer"),
        ("chapter_kilobytes", 1, "comment", "A", "é" * 500),
        ("study_megabytes", 0.001, "comment", "", "é" * 500),
    ],
)
def test_an_edit_beyond_a_limit_is_refused_and_deleting_is_not(desk, monkeypatch, limit, amount, op, path, comment):
    grown(desk)
    monkeypatch.setitem(limits.MOST, limit, amount)
    assert desk.cannot_edit(op, path, comment=comment) == f"study_limit_{limit}"
    desk.edit("delete", "A")
    desk.edit("add", "B")


def test_promoting_cannot_nest_the_former_main_line_too_deep(desk, monkeypatch):
    monkeypatch.setitem(limits.MOST, "nesting", 1)
    for path in "A a", "A b", "B":
        desk.edit("add", path)
    assert desk.cannot_edit("promote", "B") == "study_limit_nesting"


@pytest.mark.parametrize(("limit", "amount"), [("guest_studies", 1), ("own_megabytes", 0.00005)])
def test_a_person_keeps_only_so_much(desk, monkeypatch, limit, amount):
    monkeypatch.setitem(limits.MOST, limit, amount)
    assert desk.refused("copy_study") == f"study_limit_{limit}"


def test_chapters_are_added_renamed_moved_and_deleted(rig, desk, monkeypatch):
    monkeypatch.setitem(limits.MOST, "chapters", 3)
    first, second, third = desk.chapters + new_study(desk.author, f"{OWARE}\n{OWARE}", into=desk.id).chapters
    with pytest.raises(Refused, match="at most 3 chapters"):
        new_study(desk.author, into=desk.id)
    desk.ok("change_chapter", chapter=third, name="Traps", place=0)
    desk.ok("delete_chapter", chapter=second)
    assert desk.refused("change_chapter", name=" ") == "study_needs_name"
    rig.restart()
    desk.author.come_back()
    desk.ok("open_study", chapter=None)
    listed = desk.author.events("study")[-1]["chapters"]
    assert [(each["chapter"], each["name"]) for each in listed] == [(third, "Traps"), (first, "1")]
    desk.ok("delete_chapter", chapter=third)
    assert desk.refused("delete_chapter") == "last_chapter"
    desk.ok("delete_study")
    assert desk.refused("open_study") == "unknown_study"
    assert rig.rows("studies") == rig.rows("chapters") == rig.rows("chapter_entries") == []


def test_lines_of_a_file_that_begin_alike_are_joined():
    [chapter] = read_chapters(Upload(b"1. 11-15 {one} (1. 11-15 {two} 22-18) (1. 9-13 (1. 9-14)) 23-19 *"))
    moves = json.loads(chapter.snapshot)["moves"]
    assert (written(moves), moves[0]["comment"]) == ("11-15 (9-13) (9-14) 23-19 (22-18)", "one two")


def test_a_study_that_nobody_has_open_leaves_memory(rig, desk):
    def in_memory():
        gc.collect()
        ids = desk.id, *desk.chapters
        return sum(type(each) in (Study, Chapter) and each.id in ids for each in gc.get_objects())

    desk.edit("add", "A")
    desk.record()
    rig.wait(60)
    while_open = in_memory()
    desk.author.leave()
    assert in_memory() == while_open - 2


def test_paragraphs_that_two_tabs_both_left_alone_are_not_doubled():
    assert merged("Plan\n\nGo", "Plan\n\nGo left", "Plan\n\nGo right") == "Plan\n\nGo left\n\nGo right"
