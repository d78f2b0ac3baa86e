import logging

from playhall.hall.core.computations import FinalState
from playhall.hall.slow.upkeep import MATCHES_AT_ONCE
from tests.hall.slow.players import DAY, HOUR, begin


def awake(rig, matches):
    return [match for match in matches if rig.hall.queries.is_in_memory(match)]


def test_an_unused_match_leaves_memory_and_a_move_brings_it_back(rig, ama, kofi):
    match = begin(ama, kofi, moves=2)
    rig.wait(HOUR)
    assert not awake(rig, [match])
    assert rig.rows("journal") == []
    ama.play(match)
    assert kofi.state["ply"] == 3


def test_reading_a_sleeping_match_stores_nothing_and_tells_nobody(rig, ama, kofi):
    match = begin(ama, kofi, moves=2)
    rig.wait(HOUR)
    stored, heard = rig.dump(), len(ama.received)
    record = rig.record(match)
    rig.settle()
    assert (record.status, record.days, len(record.moves)) == ("playing", 3, 2)
    assert (rig.dump(), len(ama.received)) == (stored, heard)


def test_a_persons_export_has_their_sleeping_matches(rig, ama, kofi):
    matches = [begin(ama, kofi, moves=1) for _ in range(3)]
    rig.restart()
    person = rig.caller(ama.token)
    about = rig.ask(lambda hall, now: hall.queries.about(person, ama.token, now))
    assert [each.match for each in about["matches"]] == sorted(matches)


def test_a_hello_wakes_a_few_at_a_time_and_no_state_comes_before_its_match(rig, ama, kofi):
    matches = [begin(ama, kofi) for _ in range(25)]
    rig.restart()
    rig.autocommit = False
    ama.come_back()
    kofi.received.clear()
    kofi.come_back()
    rig.commit()
    assert not awake(rig, matches)
    rig.run_reading_task()
    assert len(awake(rig, matches)) == MATCHES_AT_ONCE
    rig.autocommit = True
    ama.ok("move", match=(last := max(set(matches) - set(awake(rig, matches)))), n=0, move="A")
    assert {each["match"] for each in kofi.events("match")} == set(matches)
    assert next(each["t"] for each in kofi.received if each.get("match") == last) == "match"


def test_a_long_match_is_replayed_elsewhere(rig, ama, kofi, monkeypatch):
    monkeypatch.setattr("playhall.hall.slow.registry.LONG_MATCH", 8)
    short, long = begin(ama, kofi, moves=2), begin(ama, kofi, moves=6)
    rig.wait(HOUR)
    asked, fetch = [], rig._fetch
    monkeypatch.setattr(rig.dispatcher, "_fetch", lambda request: asked.append(request) or fetch(request))
    for match in short, long:
        assert ama.play(match)["t"] == "ok"
    assert [each for each in asked if isinstance(each, FinalState)] == [FinalState(long, 9)]


def test_many_that_fall_due_at_once_end_a_few_at_a_time_and_none_can_be_saved_meanwhile(rig, ama, kofi):
    matches = [begin(ama, kofi, days=1, moves=2) for _ in range(25)]
    rig.wait(DAY - 1)
    rig.autocommit = False
    rig.wait(1)
    rig.commit()
    assert len(rig.reading_tasks) == 1
    rig.run_reading_task()
    rig.commit()
    assert 0 < len(rig.rows("archive")) <= MATCHES_AT_ONCE
    rig.autocommit = True
    assert ama.play(next(match for match in matches if not ama.outcome(match)))["reason"] == "match_over"
    assert [ama.outcome(match) for match in matches] == [([1], "time")] * 25


def test_each_turn_is_signalled_once_and_so_is_its_near_deadline(rig, ama, kofi):
    began, near = [], []

    def listen():
        slow = rig.hall._services.slow
        slow.turn_began.listen(lambda match, user, now: began.append(user))
        slow.deadline_near.listen(lambda match, user, now: near.append(user))

    listen()
    begin(ama, kofi, days=4, moves=1)
    ama.do("offer", kind="draw")
    rig.wait(3 * DAY - 1)
    assert (began, near) == ([ama.id, kofi.id], [])
    rig.wait(1)
    assert near == [kofi.id]
    rig.restart()
    listen()
    kofi.come_back()
    rig.wait(HOUR)
    assert (began, near) == ([ama.id, kofi.id], [kofi.id])


def test_a_damaged_match_is_kept_as_it_is_and_stops_no_other(rig, ama, kofi, caplog):
    damaged, sound = (begin(ama, kofi, moves=2) for _ in range(2))
    with rig.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE slow_journal SET entry = '[' WHERE match_id = ? AND place = 3", (damaged,))
    rig.restart()
    with caplog.at_level(logging.ERROR):
        rig.wait(3 * DAY)
    assert damaged in caplog.text
    assert [row.id for row in rig.rows("archive")] == [sound]
    assert [row.id for row in rig.rows("slow_matches")] == [damaged]


def test_rated_matches_that_end_while_their_players_are_out_of_memory_each_count(rig, ama, kofi):
    for days in 1, 1, 2:
        begin(ama, kofi, days=days, moves=2, rated=True)
    rig.restart()
    for _ in range(50):
        rig.wait(HOUR)
    ratings = {row.user_id: row for row in rig.rows("ratings")}
    assert [ratings[player.id].played for player in (ama, kofi)] == [3, 3]
    assert ratings[ama.id].rating < 1500 < ratings[kofi.id].rating
