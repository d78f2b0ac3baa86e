"""Solving puzzles. The hall takes a solution on trust, so most of these are mere openings of Oware."""

import pytest
from msgspec.structs import replace
from sqlalchemy import event

from playhall.hall.puzzles import catalogue
from playhall.hall.puzzles.choosing import daily
from playhall.hall.puzzles.lines import PuzzleLines
from playhall.hall.ratings.glicko import Strength, after_period
from playhall.protocol import Refused
from playhall.puzzles import GAMES, Puzzle, shipped
from tests.hall.classes.school import School
from tests.hall.rig import PASSWORD, Rig, installed

OWARE = installed()["oware"]
START = OWARE.position(OWARE.start())
AFTER_A = OWARE.position(OWARE.play(OWARE.start(), 0, "A"))
PUZZLE = Puzzle("oware", AFTER_A, ("a", "B", "b"), 400, ("threat",), START, "A", (("f",), ("c",)), ("C",))
ID = {"puzzle": PUZZLE.id}


def find(rig, puzzle=PUZZLE, match="m1"):
    added = rig.ask(lambda hall, now: hall.queries.puzzles.add_found(puzzle, match))
    rig.settle()
    return added


def make(teacher, puzzle=PUZZLE):
    maker = teacher.rig.caller(teacher.token)
    row = teacher.rig.ask(lambda hall, now: hall.queries.puzzles.add_made(puzzle, maker))
    teacher.rig.settle()
    return {"puzzle": row.id}


@pytest.fixture
def ama():
    find(rig := Rig())
    return rig.guest("Ama")


def test_the_last_move_is_shown_and_replies_come_one_at_a_time(ama):
    posed = ama.ok("open_puzzle", **ID)
    assert ([step["move"] for step in posed["steps"]], posed["seat"], posed["position"]) == ([None, "A"], 1, START)
    first = ama.ok("try_puzzle", moves=["a"], **ID)
    assert (first["verdict"], [step["move"] for step in first["steps"]]) == ("right", ["a", "B"])
    assert (first["solution"], first["attempt"]) == (None, None)
    last = ama.ok("try_puzzle", moves=["a", "b"], **ID)
    assert last["verdict"] == "solved"
    assert ([step["move"] for step in last["solution"]["steps"]], last["solution"]["length"]) == ([*"aBbC"], 3)


@pytest.mark.parametrize("moves", ["f", "ac"])
def test_an_equally_winning_move_solves_it(ama, moves):
    assert ama.ok("try_puzzle", moves=list(moves), **ID)["attempt"]["solved"]


def test_an_illegal_move_is_no_attempt(ama):
    assert ama.refused("try_puzzle", moves=["Z"], **ID)[0] == "illegal_move"


def test_a_first_attempt_is_one_glicko_game_for_both(ama):
    solver, puzzle = Strength(1000, 350), Strength(400, 200)
    wrong = ama.ok("try_puzzle", moves=["a", "e"], **ID)
    assert (wrong["verdict"], wrong["solution"]) == ("wrong", None)
    assert wrong["rating"]["rating"] == 1000 + wrong["attempt"]["change"]
    assert wrong["rating"]["rating"] == round(after_period(solver, [(puzzle, 0)]).rating)
    ama.rig.restart()
    ama.come_back()
    assert ama.ok("show_solution", **ID)["solution"]["rating"] == round(after_period(puzzle, [(solver, 1)]).rating)


@pytest.mark.parametrize("failure", [{"t": "try_puzzle", "moves": ["e"]}, {"t": "show_solution"}])
def test_a_failure_outlives_a_restart_and_a_later_success(ama, failure):
    rating = ama.ok(**failure, **ID)["rating"]
    ama.rig.restart()
    ama.come_back()
    later = ama.ok("try_puzzle", moves=["f"], **ID)
    assert (later["attempt"]["solved"], later["rating"]) == (False, rating)
    [listed] = ama.ok("failed_puzzles", game="oware")["puzzles"]
    assert (listed["puzzle"], listed["solved_later"]) == (PUZZLE.id, True)


def test_a_second_tab_cannot_overtake_a_failure_that_is_not_yet_stored(ama):
    other, rig = ama.second_connection(), ama.rig
    rig.autocommit = False
    ama.send("try_puzzle", moves=["e"], **ID)
    other.send("try_puzzle", moves=["f"], **ID)
    rig.commit()
    assert [row.solved for row in rig.rows("puzzle_attempts")] == [False]
    assert [row.played for row in rig.rows("solver_ratings")] == [1]


@pytest.mark.parametrize("game", GAMES)
def test_shipped_puzzles_are_solved_by_their_solutions(game):
    for puzzle in shipped(game)[::10]:
        assert PuzzleLines(installed()[game], puzzle).judge(puzzle.solution[::2]).verdict == "solved"
    assert daily(game, 1) != daily(game, 2)


def test_a_beginner_starts_with_easy_ones_and_sees_each_once(monkeypatch):
    rows = [catalogue.PuzzleRow(f"p{n}", replace(PUZZLE, rating=400 + 40 * n)) for n in range(40)]
    monkeypatch.setattr(catalogue, "shipped_rows", lambda: {row.id: row for row in rows})
    ama, ratings = Rig().guest("Ama"), []
    assert ama.ok("next_puzzle", game="oware")["puzzle"] == ama.ok("next_puzzle", game="oware")["puzzle"]
    assert ama.refused("next_puzzle", game="oware", theme="sacrifice")[1] == "no_more_puzzles"
    for _ in rows:
        puzzle = ama.ok("next_puzzle", game="oware", theme="threat")["puzzle"]
        ratings.append(ama.ok("try_puzzle", puzzle=puzzle, moves=["f"])["solution"]["rating"])
    assert ratings[0] < 500 < 1000 < ratings[8]
    assert sorted(ratings) == [row.puzzle.rating for row in rows]
    assert ama.refused("next_puzzle", game="oware")[1] == "no_more_puzzles"


def test_bad_choices_are_refused(ama):
    assert ama.refused("next_puzzle", game="words")[1] == "no_puzzles"
    assert ama.refused("next_puzzle", game="oware", theme="x")[1] == "unknown_theme"
    assert ama.refused("open_puzzle", puzzle="\0")[1] == "unknown_puzzle"
    assert ama.refused("delete_puzzle", **ID)[1] == "not_your_puzzle"


def test_a_start_reads_no_attempt_and_solving_reads_them_by_index(ama):
    asked, engine = [], ama.rig.engine
    event.listen(engine, "before_cursor_execute", lambda _, __, sql, values, *rest: asked.append((sql, values)))
    ama.rig.restart()
    assert not [sql for sql, _ in asked if "puzzle_attempts" in sql]
    ama.come_back()
    ama.ok("show_solution", puzzle=ama.ok("next_puzzle", game="oware")["puzzle"])
    ama.ok("failed_puzzles", game="oware")
    queries = [each for each in asked if "puzzle_attempts" in each[0]]
    with engine.connect() as connection:
        plans = [connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values).first() for sql, values in queries]
    assert plans
    assert all("user_id=? AND" in plan.detail for plan in plans)


def test_a_match_and_a_position_each_give_one_puzzle(ama):
    other = replace(PUZZLE, position=START)
    ama.rig.restart()
    assert [find(ama.rig, match="m2"), find(ama.rig, other), find(ama.rig, other, "m2")] == [False, False, True]


def test_the_halls_own_puzzles_are_closed_during_a_match_against_a_person(ama):
    kofi, _ = ama.rig.table(names=("Kofi", "Yaw"))
    for t in "open_puzzle", "show_solution":
        assert kofi.refused(t, **ID)[1] == "playing_a_person"
    assert kofi.ok("next_puzzle", game="oware")["puzzle"] in catalogue.shipped_rows()


def test_a_puzzle_through_a_position_of_ones_slow_match_is_closed(ama):
    kofi, yaw = (ama.rig.guest(name, slow=True).account() for name in ("Kofi", "Yaw"))
    made = kofi.ok("create", game="oware", seat=0, days=3)
    yaw.ok("join", invite=made["invite"])
    kofi.ok("move", match=made["match"], n=0, move="A")
    assert yaw.refused("try_puzzle", moves=["a"], **ID)[1] == "slow_position"


def test_a_teachers_puzzle_is_for_their_classes_only():
    school = School()
    made, other = make(school.teacher), school.new_teacher("Mr Boateng")
    _, [outsider] = school.new_class(other, "Year 4", ["Bartholomew"])
    assert make(school.teacher) == made != make(other)
    for stranger in outsider, other, school.owner:
        assert stranger.refused("open_puzzle", **made)[1] == "unknown_puzzle"
    assert school.pupils[0].ok("try_puzzle", moves=["f"], **made)["attempt"]["change"] > 0
    assert school.teacher.ok("try_puzzle", moves=["f"], **made)["attempt"]["change"] is None
    assert [each["puzzle"] for each in school.teacher.ok("own_puzzles")["puzzles"]] == [made["puzzle"]]
    school.pupils[1].ok("show_solution", **made)
    school.teacher.ok("delete_puzzle", **made)
    assert school.pupils[1].ok("failed_puzzles", game="oware")["puzzles"] == []


def test_only_teachers_make_puzzles_and_only_so_many(monkeypatch):
    monkeypatch.setattr(catalogue, "MOST_MADE", 1)
    school = School()
    make(school.teacher)
    for maker, reason in (school.teacher, "too_many_puzzles"), (school.pupils[0], "teachers_only"):
        with pytest.raises(Refused) as refusal:
            make(maker, replace(PUZZLE, position=START))
        assert refusal.value.reason == reason


def test_a_guests_attempts_follow_them_into_a_class_and_go_with_an_account(empty_engine):
    school = School(Rig(engine=empty_engine))
    rig, pupil, guest = school.rig, school.pupils[0], school.rig.guest("Yaw")
    find(rig)
    rating = guest.ok("show_solution", **ID)["rating"]
    pupil.ok("merge_guest", token=guest.token)
    posed = pupil.ok("open_puzzle", **ID)
    assert (posed["rating"], posed["attempt"]["solved"]) == (rating, False)
    rig.restart()
    pupil.come_back()
    school.owner.come_back()
    assert [each["puzzle"] for each in pupil.ok("failed_puzzles", game="oware")["puzzles"]] == [PUZZLE.id]
    assert pupil.ok("next_puzzle", game="oware")["puzzle"] != PUZZLE.id
    other = school.new_teacher("Mr Boateng")
    make(other)
    other.ok("show_solution", **ID)
    other.ok("delete_account", password=PASSWORD)
    assert {row.user_id for table in ("puzzle_attempts", "solver_ratings") for row in rig.rows(table)} == {pupil.id}
    assert [row.maker_id for row in rig.rows("puzzles")] == [None]
