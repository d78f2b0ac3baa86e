from datetime import datetime
from random import Random

import pytest

from tests.hall.rig import Rig
from tests.hall.tournaments.contest import DAY, Contest

ASLEEP = 200
"""Seconds after which an unused match has left memory."""


class SlowLeague(Contest):
    def __init__(self, rig, size, days=2, **settings):
        super().__init__(rig, size, "league", slow=True, days=days, **settings)

    def seen(self, board, seat=0):
        """The latest state that the player in this seat has been sent."""
        board = self.boards[board]
        states = self.players[board["players"][seat]].events("state")
        return next(state for state in reversed(states) if state["match"] == board["match"])

    def send(self, board, seat, t, **fields):
        board = self.boards[board]
        return self.players[board["players"][seat]].send(t, match=board["match"], **fields)

    def resign(self, board):
        assert self.send(board, 1, "resign")["t"] == "ok"
        return self.wait()

    def in_play(self):
        return [number for number, board in self.boards.items() if "match" in board and "result" not in board]

    def stored_matches(self):
        return len(self.rig.rows("slow_matches"))


@pytest.mark.parametrize(("double", "boards"), [(False, 6), (True, 12)])
def test_every_board_begins_at_once_with_nobody_there_and_is_played_through_a_crash(rig, double, boards):
    cup = SlowLeague(rig, 4, double=double)
    for player in cup.players.values():
        player.leave()
    cup.do("start").wait(3600).restart()
    assert (len(cup.in_play()), cup.state["terms"]["days"]) == (boards, 2)
    assert not any("due" in board or "wait" in board for board in cup.boards.values())
    for board in reversed(cup.in_play()):
        cup.resign(board)
    assert {(board["result"], board["reason"]) for board in cup.boards.values()} == {("first", "played")}
    assert (cup.state["status"], cup.stored_matches()) == ("finished", 0)


def test_a_missed_move_loses_the_board_unless_its_player_is_on_holiday(rig):
    cup = SlowLeague(rig, 2, days=1, double=True).do("start")
    cup.players[cup.boards[1]["players"][0]].ok("holiday", days=1)
    cup.wait(DAY + 60)
    assert [board.get("result") for board in cup.boards.values()] == [None, "second"]
    assert cup.wait(DAY).boards[1]["result"] == "second"


def test_a_latecomer_plays_everyone_whatever_has_been_played(rig):
    cup = SlowLeague(rig, 3).do("start")
    cup.resign(cup.in_play()[0]).newcomer()
    assert sum(4 in cup.boards[board]["players"] for board in cup.wait().in_play()) == 3


@pytest.mark.parametrize("idle", [0, ASLEEP])
def test_withdrawing_forfeits_every_match(rig, idle):
    cup = SlowLeague(rig, 4).do("start").wait(idle)
    cup.players[1].ok("leave_tournament", tournament=cup.id)
    cup.wait()
    assert [cup.outcome(1, round)[0] not in (None, 1) for round in (1, 2, 3)] == [True] * 3
    assert cup.stored_matches() == 3


@pytest.mark.parametrize("idle", [0, ASLEEP])
def test_a_ruling_aborts_the_match_and_a_replay_begins_another(rig, idle):
    cup = SlowLeague(rig, 4).do("start").wait(idle).do("decide", board=1, result="draw")
    assert (cup.seen(1)["status"], cup.boards[1]["reason"], cup.stored_matches()) == ("over", "entered", 5)
    earlier = {board["match"] for board in cup.boards.values()}
    cup.do("replay", board=1).do("replay", board=2)
    assert earlier.isdisjoint(cup.boards[board]["match"] for board in (1, 2))
    assert (len(cup.in_play()), cup.stored_matches()) == (6, 6)


@pytest.mark.parametrize(("action", "fields", "left"), [("finish", {}, 0), ("remove", {"entrant": 1}, 3)])
def test_a_crash_before_the_sleeping_matches_have_heard_of_a_ruling_leaves_none_behind(rig, action, fields, left):
    cup = SlowLeague(rig, 4).do("start").do("pause").wait(ASLEEP)
    rig.autocommit = False
    cup.organiser.send("organise", tournament=cup.id, action=action, **fields)
    rig.commit()
    rig.autocommit = True
    assert cup.stored_matches() == 6
    rig.restart()
    assert cup.stored_matches() == left


def test_a_pause_lets_matches_go_on_and_begins_none(rig):
    cup = SlowLeague(rig, 3).do("start").do("pause")
    cup.newcomer()
    assert len(cup.resign(cup.in_play()[0]).in_play()) == 2
    assert len(cup.do("resume").in_play()) == 5


def test_finishing_can_wait_for_matches_that_are_asleep(rig):
    cup = SlowLeague(rig, 2).do("start").wait(ASLEEP).do("finish", wait=True)
    assert cup.state["status"] == "paused"
    assert cup.resign(1).state["status"] == "finished"


def test_nobody_enters_a_league_that_they_have_no_room_for():
    cup = SlowLeague(rig := Rig(slow_matches_per_person=4), 2, double=True)
    busy = rig.guest("Busy", slow=True)
    table = busy.ok("create", game="oware", days=1)["match"]
    assert busy.refused("enter_tournament", tournament=cup.id) == ("busy", "no_room_for_league")
    busy.ok("abort", match=table)
    busy.ok("enter_tournament", tournament=cup.id)
    assert rig.guest("Late", slow=True).refused("enter_tournament", tournament=cup.id)[1] == "tournament_full"


def test_a_board_waits_for_a_player_who_has_since_run_out_of_room():
    cup = SlowLeague(Rig(slow_matches_per_person=2), 3)
    table = cup.players[1].ok("create", game="oware", days=1)["match"]
    assert len(cup.do("start").in_play()) == 2
    cup.players[1].ok("abort", match=table)
    assert len(cup.wait().in_play()) == 3


def test_a_large_league_begins_a_few_matches_at_a_time_and_a_crash_loses_none(rig):
    cup = SlowLeague(rig, 9)
    cup.organiser.ok("organise", tournament=cup.id, action="start")
    rig.wait(0)
    assert 0 < cup.stored_matches() <= 20
    assert (len(cup.restart().in_play()), cup.stored_matches()) == (36, 36)


def test_only_a_league_of_a_game_that_can_be_slow_takes_days(rig):
    terms, ama = {"name": "Cup", "game": "oware", "format": "league", "days": 1}, rig.guest("Ama", slow=True)
    assert ama.refused("create_tournament", **terms | {"format": "swiss"})[1] == "bad_setup"
    assert ama.refused("create_tournament", **terms | {"game": "swarm"})[1] == "cannot_be_slow"
    assert ama.second_connection().refused("create_tournament", **terms)[1] == "slow_not_asked"


def test_a_connection_that_did_not_ask_for_slow_matches_hears_nothing_of_it(rig):
    cup = SlowLeague(rig, 2, listed=True)
    plain = cup.players[1].second_connection()
    cup.do("start")
    assert plain.ok("tournaments")["tournaments"] == plain.events("tournament") == plain.events("match") == []
    assert plain.refused("follow_tournament", tournament=cup.id)[1] == "slow_not_asked"


@pytest.mark.parametrize("seed", range(4))
def test_through_outages_holidays_and_wrong_dates_each_match_is_lost_on_the_date_shown(rig, seed):
    rng, cup, error = Random(seed), SlowLeague(rig, 3, days=1).do("start"), 0
    while cup.in_play():
        wrong = 0 if error else rng.choice([0, 0, -DAY // 2, -40 * DAY, 40 * DAY])
        cup.restart(downtime=rng.choice([DAY // 3, DAY - 7200, 3 * DAY]) + wrong - error)
        back_at, error = rig.wall / 1000, wrong
        if rng.random() < 0.3:
            rng.choice([*cup.players.values()]).send("holiday", days=rng.choice([0, 1]))
        shown = {board: datetime.fromisoformat(cup.seen(board)["due"]).timestamp() for board in cup.in_play()}
        assert min(shown.values()) >= back_at + 3598
        for _ in range(8):
            playing, today = cup.wait(907).in_play(), rig.wall / 1000
            assert playing == [board for board, due in shown.items() if due > today]
    assert cup.state["status"] == "finished"


def test_the_matches_of_a_league_that_cannot_be_read_go_on_and_are_its_own_again_once_it_can(rig):
    cup = SlowLeague(rig, 4).do("start")
    matches, head = [board["match"] for board in cup.boards.values()], rig.rows("tournaments")[0].head
    player = cup.players[cup.boards[1]["players"][0]]
    with rig.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE tournaments SET head = '['")
    rig.restart()
    player.come_back()
    player.ok("move", match=cup.boards[1]["match"], n=0, move="A")
    assert cup.stored_matches() == 6
    with rig.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE tournaments SET head = ?", (head,))
    assert [board["match"] for board in cup.restart().boards.values()] == matches
    assert cup.seen(1)["ply"] == 1
