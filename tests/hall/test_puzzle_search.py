"""Which matches the hall searches for puzzles."""

from playhall.hall.puzzles import catalogue
from playhall.hall.puzzles.searching import Unsearched
from playhall.puzzles import Puzzle
from tests.hall.classes.school import School
from tests.hall.rig import Rig

PUZZLE = Puzzle("oware", "0-5-5-5-5-4-4-4-4-4-4-4-0-0-N", ("a",), 500)


def finish(players):
    id = players[0].match
    for player in players:
        player.move()
    players[0].do("resign")
    players[0].rig.wait(1)
    return id


def search(rig, puzzle=None):
    """The ids of the matches that are searched until none is left."""
    ids = []
    while match := rig.ask(lambda hall, now: hall.puzzle_search.next()):
        if isinstance(match, Unsearched):
            ids.append(match.place[1])
            rig.ask(lambda hall, now, match=match: hall.puzzle_search.searched(match, puzzle))
    rig.settle()
    return ids


def test_public_matches_are_searched_once_in_order_even_after_a_restart(empty_engine):
    rig = Rig(engine=empty_engine)
    ids = [finish(rig.table(game, (f"A {game}", f"B {game}"))) for game in ("oware", "checkers", "russian")]
    assert search(rig) == ids
    rig.restart()
    later = finish(rig.table())
    assert search(rig) == [later]


def test_many_private_matches_are_passed_over():
    rig = Rig()
    for number, spectators in enumerate(["nobody", "friends", "ask"] * 4):
        finish(rig.table(names=(f"A{number}", f"B{number}"), spectators=spectators))
    public = finish(rig.table())
    assert search(rig) == [public]


def test_a_match_of_pupils_is_not_searched():
    school = School()
    first, second = school.pupils[:2]
    second.ok("join", code=first.ok("create", game="oware", seat=0, spectators="anyone")["code"])
    finish([first, second])
    assert search(school.rig) == []


def test_the_search_of_a_game_ends_at_its_cap(monkeypatch):
    monkeypatch.setattr(catalogue, "MOST_FOUND", 1)
    rig = Rig()
    first, _ = finish(rig.table()), finish(rig.table(names=("Esi", "Yaw")))
    assert search(rig, PUZZLE) == [first]
    assert rig.guest("Abena").ok("show_solution", puzzle=PUZZLE.id)["solution"]["match"] == first
