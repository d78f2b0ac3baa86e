import pytest

from playhall.hall.tournaments.formats.swiss.pairing import pair
from playhall.protocol import Refused
from tests.hall.lessons.classroom import Classroom
from tests.hall.rig import Rig


def create(room, format="round_robin"):
    return room.ok("create_tournament", name="Cup", game="oware", format=format, listed=True)["tournament"]


def start(room):
    id = create(room)
    room.teacher.ok("organise", tournament=id, action="start")
    room.rig.wait(1)
    return id


def shown(room):
    room.rig.wait(2)
    return room.teacher.events("tournament")[-1]


def test_the_whole_class_is_entered_and_any_of_its_teachers_runs_it(room):
    room.pupils[3].leave()
    id, colleague = create(room, "swiss"), room.new_teacher("Mr Addo")
    assert shown(room)["organiser"] == room.teacher.user
    assert [each["status"] for each in shown(room)["standings"]] == ["in", "in", "in", "absent"]
    assert room.pupils[0].events("tournament")
    room.ok("change_class", add_teacher=colleague.id)
    colleague.ok("organise", tournament=id, action="start")
    assert shown(room)["status"] == "running"


def test_a_class_too_large_for_a_tournament_gets_none():
    room = Classroom(Rig(tournament_size=3))
    assert room.refused("create_tournament", name="Cup", game="oware", format="swiss")[1] == "tournament_full"


def test_only_the_class_sees_it(room):
    id, rig = start(room), room.rig
    code = shown(room)["code"]
    other = room.new_teacher("Mr Other")
    for viewer in room.owner, other, rig.guest("Stranger"), *room.new_class(other, "Year 4", ["Yaw"])[1]:
        assert viewer.ok("tournaments")["tournaments"] == []
        assert viewer.refused("follow_tournament", tournament=id)[0] == "not_found"
        assert viewer.refused("enter_tournament", code=code)[0] == "not_found"
    with pytest.raises(Refused):
        rig.ask(lambda hall, now: hall.queries.tournament(id, None, now))
    assert len(room.pupils[0].ok("tournaments")["tournaments"]) == 1


def test_a_late_first_move_loses_nothing_and_a_board_can_be_restarted(room):
    start(room)
    pupil = room.pupils[0]
    room.rig.wait(600)
    assert pupil.state["status"] == "playing"
    room.run("restart_match", match=(before := pupil.match))
    room.rig.wait(1)
    assert (pupil.match != before, pupil.state["status"], shown(room)["round"]) == (True, "playing", 1)


def test_no_round_begins_and_nobody_misses_one_during_a_pause(room):
    start(room)
    for pupil in room.pupils:
        if pupil.info["seat"]:
            pupil.do("resign")
    room.pupils[0].leave()
    room.run("pause")
    room.rig.wait(600)
    assert shown(room)["round"] == 1
    room.run("resume")
    room.rig.wait(100)
    assert shown(room)["round"] == 2
    room.run("pause")
    room.rig.wait(600)
    room.run("resume")
    room.rig.wait(100)
    room.pupils[0].come_back()
    room.rig.wait(1)
    assert room.pupils[0].state["status"] == "playing"


def test_it_waits_for_the_next_lesson_when_this_one_ends(room):
    id = start(room)
    room.run("end")
    room.rig.wait(3_600)
    assert (shown(room)["status"], room.pupils[0].state["status"]) == ("paused", "over")
    room.teacher.ok("organise", tournament=id, action="resume")
    room.rig.wait(20)
    assert room.pupils[0].info["lesson"] == room.wall()["lesson"] is not None


@pytest.mark.parametrize("dutch", [True, False])
@pytest.mark.parametrize("restarted", [True, False])
def test_a_swiss_has_a_rematch_rather_than_pair_those_kept_apart(room, dutch, restarted):
    rig, (first, second, third, fourth) = room.rig, room.ids
    room.ok("keep_apart", users=[first, third])
    id = create(room, "swiss")
    room.ok("keep_apart", users=[first, fourth])
    if restarted:
        room.restart()
    room.teacher.ok("organise", tournament=id, action="start")
    for _ in range(3):
        rig.wait(1), rig.wait(20)
        request = rig.pairings.pop()
        rig.hall.paired(request, pair(request.field, request.rounds, dutch), rig.now)
        rig.wait(1)
        assert {each["id"] for each in room.pupils[0].info["players"]} == {first, second}
        room.pupils[0].do("resign"), room.pupils[2].do("resign")


def test_an_arena_keeps_pairs_apart_and_loses_no_time_to_a_pause_or_a_restart(room):
    room.ok("keep_apart", users=room.ids[:2])
    room.pupils[3].leave()
    room.teacher.ok("organise", tournament=create(room, "arena"), action="start")
    room.rig.wait(10)
    assert {each["id"] for each in room.pupils[0].info["players"]} == {room.ids[0], room.ids[2]}
    room.run("pause")
    assert shown(room)["ends_in"] == 3_590_000
    assert (shown(room)["counting_down"], shown(room)["terms"]["for_class"]) == (False, True)
    room.rig.wait(100)
    room.restart(downtime=30)
    room.rig.wait(20)
    assert room.pupils[1].info is None
    room.run("resume")
    assert (shown(room)["ends_in"], shown(room)["counting_down"]) == (3_590_000, True)
    room.rig.wait(8)
    assert room.pupils[1].match == room.pupils[3].match


def test_the_teacher_is_told_of_a_format_that_keeps_nobody_apart(room):
    room.ok("keep_apart", users=room.ids[:2])
    for format, told in ("knockout", [room.ids[:2]]), ("swiss", None):
        assert room.ok("create_tournament", name="Cup", game="oware", format=format).get("not_kept_apart") == told


def test_its_boards_begin_from_the_chosen_position(room):
    room.pair()
    next(each for each in room.pupils[:2] if each.state["legal"]).move()
    position = room.pupils[0].position
    room.run("time_up")
    id = room.ok("create_tournament", name="Cup", game="oware", format="knockout", position=position)["tournament"]
    room.teacher.ok("organise", tournament=id, action="start")
    assert shown(room)["terms"]["position"] == position
    assert {(each.state["status"], each.position) for each in room.pupils} == {("playing", position)}


def test_a_change_to_real_boards_brings_in_those_who_are_not_connected(room):
    room.pupils[3].leave()
    id = create(room, "swiss")
    room.teacher.ok("change_tournament", tournament=id, real_boards=True)
    assert [each["status"] for each in shown(room)["standings"]] == ["in"] * 4
