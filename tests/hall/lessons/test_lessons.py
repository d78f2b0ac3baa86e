import pytest

from playhall.hall.lessons.lessons import LONGEST_PAUSE_MS, LONGEST_UNATTENDED_MS
from tests.hall.lessons.classroom import Classroom

SOUTH_LEADS = "4-4-4-4-4-4-4-4-4-4-2-2-3-1-S"


def with_clocks_running(room):
    room.pair(clock={"base": 60})
    first, second = room.pupils[:2]
    first.move()
    second.move()
    room.rig.wait(10)
    return first, second


@pytest.mark.parametrize("killed", [False, True])
def test_a_pause_stops_boards_and_clocks_and_costs_no_time(room, killed):
    first, second = with_clocks_running(room)
    move = first.state["legal"][0]
    room.run("pause")
    room.rig.wait(600)
    if killed:
        second.received.clear()
        room.restart(downtime=30)
        room.rig.wait(100)
    assert second.events("class_paused")[-1] == {"t": "class_paused", "class": room.id, "paused": True}
    assert (first.state["paused"], first.state["running"], first.state["clocks"]) == (True, [], [50_000, 60_000])
    assert room.wall()["paused"]
    assert first.cannot("move", n=first.n, move=move) == ("not_your_turn", "class_paused")
    assert first.cannot("resign")[1] == "class_paused"
    room.run("resume")
    assert ("paused" in first.state, second.events("class_paused")[-1]["paused"]) == (False, False)
    room.rig.wait(5)
    first.move(move)
    assert first.state["clocks"] == [45_000, 60_000]


def test_a_computer_waits_out_a_pause_even_if_it_was_thinking(room):
    rig, pupil = room.rig, room.pupils[0]
    room.pair(pairs=[[-1, pupil.id]])
    room.run("pause")
    rig.hall.computer_move(rig.turns.pop(), "A", rig.now)
    rig.wait(60)
    assert (pupil.state["ply"], rig.turns) == (0, [])
    room.run("resume")
    rig.hall.computer_move(rig.turns.pop(), "A", rig.now)
    rig.settle()
    assert pupil.state["ply"] == 1


def test_no_round_of_swarm_passes_in_a_pause(room):
    room.pair("swarm")
    pupil = room.pupils[0]
    room.run("pause")
    round = pupil.state["view"]["round"]
    room.rig.wait(60)
    room.run("resume")
    assert pupil.state["view"]["round"] == round
    room.rig.wait(pupil.state["view"]["round_ms"] / 1000)
    assert pupil.state["view"]["round"] == round + 1


def test_matches_begun_before_the_lesson_or_during_the_pause_are_paused_too(room):
    a, b, c, d = room.pupils
    a.ok("create", game="oware", bot=1, seat=0)
    room.run("pause")
    b.ok("create", game="oware", bot=1, seat=0)
    room.pair(pairs=[[c.id, d.id]])
    assert all(pupil.state["paused"] for pupil in room.pupils)
    room.run("resume")
    for pupil in a, b, c:
        pupil.move()


def test_a_pause_leaves_other_classes_alone_and_frees_a_pupil_who_is_moved(room):
    other, [theirs] = room.new_class(room.teacher, "Year 4", ["Yaw"])
    moved = room.pupils[0]
    for pupil in theirs, moved:
        pupil.ok("create", game="oware", bot=1, seat=0)
    room.run("pause")
    theirs.move()
    room.ok("move_pupils", users=[moved.id], to=other)
    assert not moved.events("class_paused")[-1]["paused"]
    moved.move()


@pytest.mark.parametrize("settings", [{}, {"clock": {"base": 60}}, {"game": "swarm"}])
def test_nobody_forfeits_by_being_away_idle_or_late_to_begin(room, settings):
    room.pair(**settings)
    room.pupils[0].leave()
    room.rig.wait(70 if "game" in settings else 1_500)
    for waiting in room.pupils[1], room.pupils[3]:
        assert waiting.state["status"] == "playing"
        assert waiting.cannot("claim") == ("forbidden", "nobody_to_claim")


def test_a_forgotten_pause_and_a_forgotten_lesson_end_by_themselves_through_a_restart(room):
    room.pair()
    room.run("pause")
    room.rig.wait(600)
    room.restart()
    room.rig.wait(LONGEST_PAUSE_MS / 1000 - 602)
    assert room.wall()["paused"]
    assert not room.wall()["paused"]
    room.rig.wait((LONGEST_UNATTENDED_MS - LONGEST_PAUSE_MS) / 1000 - 2)
    assert room.wall()["lesson"]
    assert room.wall()["lesson"] is None
    assert room.pupils[0].state["status"] == "over"


def test_when_time_is_up_the_leader_wins_and_an_untouched_board_has_no_result(room):
    room.pair(position=SOUTH_LEADS)
    room.pupils[0].move("A")
    room.run("pause")
    room.run("time_up")
    assert room.pupils[1].state["outcome"] == {"winners": [0], "reason": "time_up"}
    assert "paused" not in room.pupils[1].state
    assert room.pupils[2].state["outcome"]["reason"] == "aborted"
    room.restart()
    assert room.wall()["top"] == [{"user": room.pupils[0].user, "points": 1}]
    assert room.rig.record(room.pupils[0].match, room.teacher).outcome.winners == (0,)


def test_in_a_word_duel_only_finding_the_word_is_a_lead(room):
    room.pair("words")
    for pupil in room.pupils:
        pupil.move("apple")
    for guess in "crane", "slate", "apple":
        room.pupils[0].move(guess)
    room.pupils[2].move("crane")
    room.run("time_up")
    assert room.pupils[1].state["outcome"] == {"winners": [0], "reason": "time_up"}
    assert room.pupils[3].state["outcome"] == {"winners": [], "reason": "time_up"}


def test_the_teacher_ends_or_restarts_one_match_of_the_class_and_no_other(room):
    first, second = room.pair(position=SOUTH_LEADS)
    for pupil in room.pupils[::2]:
        pupil.move("A")
    room.run("restart_match", match=first)
    again = room.pupils[0]
    assert (again.match != first, again.info["seat"], again.position) == (True, 0, SOUTH_LEADS)
    assert room.refused("run_lesson", action="restart_match", match=first) == ("busy", "still_playing")
    room.run("end_match", match=second)
    assert (room.pupils[2].state["outcome"]["winners"], again.state["status"]) == ([0], "playing")
    foreign = room.rig.table()[0].match
    for action in "end_match", "restart_match":
        assert room.refused("run_lesson", action=action, match=foreign) == ("not_found", "unknown_match")


def test_someone_from_outside_the_class_does_not_lose_by_its_teachers_word(room):
    room.ok("change_class", meets_hall=True)
    pupil, outsider = room.pupils[0], room.rig.guest("Kofi")
    outsider.ok("join", code=pupil.ok("create", game="oware", seat=0, position=SOUTH_LEADS)["code"])
    pupil.move("A")
    assert room.refused("run_lesson", action="restart_match", match=pupil.match)[1] == "outside_class"
    room.run("time_up")
    assert outsider.state["outcome"] == {"winners": [], "reason": "aborted"}


def test_an_empty_lesson_is_not_kept_and_a_deleted_class_leaves_none(rig):
    room = Classroom(rig)
    room.run("begin")
    room.run("end")
    assert not rig.rows("lessons")
    room.ok("keep_apart", users=room.ids[1:3])
    room.pair()
    room.run("pause")
    assert len(rig.rows("lesson_matches")) == 2
    room.ok("delete_class")
    rig.wait(5)
    assert [rig.rows(table) for table in ("lessons", "lesson_matches", "kept_apart", "journal")] == [[]] * 4
