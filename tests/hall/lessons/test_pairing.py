from collections import Counter
from itertools import combinations
from random import Random

import networkx
import pytest

from playhall.hall.lessons import pairing
from playhall.hall.lessons.matching import pair_neighbours
from tests.hall.lessons.classroom import Classroom

POSITION = "1-0-0-0-0-2-1-2-0-0-0-0-21-21-S"


def partners(pairs):
    return {frozenset(pair) for pair in pairs}


def test_one_command_takes_all_who_are_here_to_boards_with_the_teachers_settings(rig):
    room = Classroom(rig, 30)
    for absent in room.pupils[28:]:
        absent.leave()
    matches = room.ok("pair_class", game="oware", clock={"base": 300}, position=POSITION)["matches"]
    assert Counter(pupil.match for pupil in room.pupils[:28]) == dict.fromkeys(matches, 2)
    for pupil in room.pupils[:28]:
        assert (pupil.state["status"], pupil.position, pupil.state["clocks"]) == ("playing", POSITION, [300_000] * 2)
        assert pupil.info["lesson"] == room.wall()["lesson"] is not None


def test_partners_change_and_first_moves_are_shared_from_lesson_to_lesson(rig):
    room, last, firsts = Classroom(rig, 8), set(), Counter()
    for _ in range(12):
        pairs = room.propose()
        assert not partners(pairs) & last
        last = partners(pairs)
        firsts.update(first for first, _ in pairs)
        room.pair(pairs=pairs)
        room.run("end")
        rig.wait(60)
    assert all(5 <= firsts[id] <= 7 for id in room.ids)


def test_by_strength_winners_meet_winners(rig):
    room = Classroom(rig, 8)
    room.pair()
    for loser in room.pupils[1::2]:
        loser.do("resign")
    room.restart()
    assert all(len(set(pair) & set(room.ids[::2])) != 1 for pair in room.propose(by="strength"))


def test_those_kept_apart_are_never_paired_even_by_hand(room):
    a, b, c, d = room.ids
    for other in b, c:
        room.ok("keep_apart", users=[other, a], apart=True)
    room.restart()
    assert room.wall()["apart"] == [[a, b], [a, c]]
    assert all(partners(room.propose()) == partners([(a, d), (b, c)]) for _ in range(10))
    assert room.refused("pair_class", game="oware", pairs=[[b, a]]) == ("forbidden", "kept_apart")
    room.ok("keep_apart", users=[a, d], apart=True)
    assert sum(-1 in pair for pair in room.propose()) == 2
    room.ok("keep_apart", users=[a, b], apart=False)
    assert room.wall()["apart"] == [[a, c], [a, d]]


def test_two_on_one_device_play_each_other_again_and_again_unless_kept_apart(rig):
    room = Classroom(rig, 6)
    for pupil in room.pupils[:2]:
        room.sign_in(pupil.card, device_id="tablet")
    for _ in range(4):
        pairs = room.propose()
        assert frozenset(room.ids[:2]) in partners(pairs)
        room.pair(pairs=pairs)
        room.run("time_up")
    room.ok("keep_apart", users=room.ids[:2])
    assert frozenset(room.ids[:2]) not in partners(room.propose())


def test_the_pairs_kept_apart_have_a_limit(room, monkeypatch):
    monkeypatch.setattr(pairing, "MOST_KEPT_APART", 1)
    room.ok("keep_apart", users=room.ids[:2])
    room.ok("keep_apart", users=room.ids[:2])
    assert room.refused("keep_apart", users=room.ids[2:]) == ("forbidden", "too_many_apart")
    assert room.refused("keep_apart", users=[room.ids[0]] * 2) == ("bad_request", "bad_pairs")


def test_as_many_are_paired_as_an_exact_matching_would():
    rng = Random(1)
    for _ in range(200):
        ids = list(range(1, rng.choice([2, 3, 4, 5, 6, 7, 8, 11, 28]) + 1))
        apart = [pair for pair in combinations(ids, 2) if rng.random() < 0.3]
        pairs, left_over = pair_neighbours(ids, {}, apart, rng)
        assert not partners(pairs) & partners(apart)
        assert sorted([*left_over, *(id for pair in pairs for id in pair)]) == ids
        allowed = networkx.Graph(set(combinations(ids, 2)) - set(apart))
        assert len(pairs) == len(networkx.max_weight_matching(allowed))


def test_the_odd_pupil_gets_the_computer_or_the_teacher_and_not_twice_running(rig):
    room, odd = Classroom(rig, 3), None
    for _ in range(6):
        pairs = room.propose(by="strength")
        assert min(pairs[-1]) == -1
        assert max(pairs[-1]) != odd
        odd = max(pairs[-1])
        room.pair(pairs=pairs, rated=True)
        room.run("time_up")
        rig.wait(60)
    room.ok("pair_class", game="oware", odd="teacher")
    assert room.teacher.state["status"] == "playing"


def test_the_odd_pupil_waits_if_the_game_has_no_computer(rig):
    room = Classroom(rig, 3)
    reply = room.ok("pair_class", game="draughts")
    assert (len(reply["matches"]), len(reply["unpaired"])) == (1, 1)
    assert room.refused("pair_class", game="draughts", pairs=[[*reply["unpaired"], -1]])[1] == "no_computer"


def test_a_latecomer_is_paired_with_the_odd_pupil_and_the_others_play_on(room):
    late = room.pupils[3]
    late.leave()
    first, _ = room.ok("pair_class", game="oware")["matches"]
    assert room.refused("pair_class", game="oware") == ("forbidden", "nobody_to_pair")
    late.come_back()
    [second] = room.ok("pair_class", game="oware")["matches"]
    assert Counter(pupil.match for pupil in room.pupils) == {first: 2, second: 2}


def test_pupils_are_taken_from_a_waiting_table_and_from_the_computer(room):
    room.pupils[0].ok("create", game="checkers")
    room.pupils[1].ok("create", game="checkers", bot=2)
    assert len(room.ok("pair_class", game="oware")["matches"]) == 2
    assert {pupil.info["game"] for pupil in room.pupils} == {"oware"}


def test_bad_pairs_start_nothing(room):
    a, b, c, _ = room.ids
    room.pair(pairs=[[a, b]])
    for pairs, reason in [
        ([[c, -1], [a, -1]], "still_playing"),
        ([[c, c]], "bad_pairs"),
        ([[c, -9]], "bad_pairs"),
        ([[room.teacher.id, -1]], "bad_pairs"),
        ([[c, room.owner.id]], "unknown_pupil"),
        ([[c, 0]], "unknown_pupil"),
        ([], "nobody_to_pair"),
    ]:
        assert room.refused("pair_class", game="oware", pairs=pairs)[1] == reason
    assert room.refused("pair_class", game="oware", days=2)[1] == "bad_setup"


@pytest.mark.parametrize(
    ("t", "fields"),
    [
        ("pair_class", {"game": "oware"}),
        ("propose_pairs", {"game": "oware"}),
        ("keep_apart", {"users": [1, 2]}),
        ("run_lesson", {"action": "pause"}),
        ("create_tournament", {"name": "Cup", "game": "oware", "format": "swiss"}),
    ],
)
def test_only_the_classs_teachers_run_its_lesson(room, t, fields):
    for other in room.owner, room.new_teacher("Mr Other"), room.rig.guest("Stranger"):
        assert room.refused(t, by=other, **fields) == ("not_found", "unknown_class")
    assert room.refused(t, by=room.pupils[0], **fields) == ("forbidden", "not_for_pupils")


def test_a_pair_stays_apart_in_next_years_class(room):
    room.ok("keep_apart", users=room.ids[:2])
    next_year, _ = room.new_class(room.teacher, "Year 4")
    room.ok("move_pupils", users=room.ids, to=next_year)
    room.ok("delete_class")
    room.id = next_year
    assert room.refused("pair_class", game="oware", pairs=[room.ids[:2]])[1] == "kept_apart"
