import json

from tests.hall.lessons.classroom import Classroom


def test_it_says_who_is_here_playing_and_idle(room):
    a, b, _, d = room.pupils
    [match] = room.pair(pairs=[[a.id, b.id]])
    d.leave()
    wall = room.wall()
    shown = [(each["here"], each["match"], each["idle"]) for each in wall["pupils"]]
    assert shown == [(True, match, False), (True, match, False), (True, None, True), (False, None, False)]
    assert [(each["match"], each["view"]) for each in wall["boards"]] == [(match, a.state["view"])]
    assert not a.events("lesson")


def test_it_costs_one_message_a_second_however_many_move_and_none_while_nothing_changes(rig):
    room = Classroom(rig, 28)
    room.pair(clock={"base": 600})
    room.wall()
    room.teacher.received.clear()
    for _ in range(2):
        for pupil in room.pupils:
            pupil.move()
    assert not room.teacher.received
    rig.wait(30)
    [wall] = room.teacher.received
    assert [board["ply"] for board in wall["boards"]] == [4] * 14


def test_it_never_holds_a_duels_words_even_once_that_is_over(room):
    room.pair("words")
    for words in ["apple"] * 4, ["crane"] * 4, ["apple"] * 3:
        for pupil, word in zip(room.pupils, words, strict=False):
            pupil.move(word)
        room.wall()
    room.run("time_up")
    assert [board["status"] for board in room.wall()["boards"]] == ["over"] * 2
    told = json.dumps(room.teacher.events("lesson")).lower()
    assert '"marks"' in told
    assert "apple" not in told
    assert "crane" not in told


def test_a_finished_board_stays_until_one_of_its_pupils_begins_another(room):
    first, second = room.pair()
    room.wall()
    room.pupils[0].do("resign")
    assert [(each["match"], each["status"]) for each in room.wall()["boards"]] == [(first, "over"), (second, "playing")]
    [third] = room.pair(pairs=[[room.ids[0], -1]])
    assert [each["match"] for each in room.wall()["boards"]] == [second, third]


def test_the_standings_hold_only_the_top(rig):
    room = Classroom(rig, 14)
    room.pair()
    for loser in room.pupils[1::2]:
        loser.do("resign")
    assert [each["user"]["id"] for each in room.wall()["top"]] == room.ids[:10:2]


def test_it_stops_for_a_teacher_who_no_longer_follows(room):
    room.teacher.ok("unfollow_class")
    room.teacher.received.clear()
    room.pair()
    room.rig.wait(5)
    assert not room.teacher.events("lesson")
