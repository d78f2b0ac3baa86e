from datetime import datetime

import pytest

from tests.hall.tournaments.contest import DAY, Contest


def league(rig, size, days=2, **settings):
    return Contest(rig, size, "league", round_time=days * DAY, **settings)


def hours_left(cup, board=1):
    return round((datetime.fromisoformat(cup.boards[board]["due"]).timestamp() - cup.rig.wall / 1000) / 3600)


def ready(cup, number, **fields):
    cup.players[number].ok("ready", tournament=cup.id, **fields)
    return cup.wait()


def test_every_pairing_is_published_and_a_pair_plays_when_both_say_so(rig):
    cup = league(rig, 4).do("start")
    assert [hours_left(cup, board) for board in cup.boards] == [48, 48, 96, 96, 144, 144]
    last = cup.board_of(1, round=3)
    other = sum(last["players"]) - 1
    assert ready(cup, 1, board=last["board"]).board_of(1, round=3)["ready"] == [1]
    cup.players[1].leave()
    cup.players[1].come_back()
    assert "match" not in ready(cup, other).board_of(1, round=3)
    cup.play(ready(cup, 1).board_of(1, round=3), other)
    assert cup.wait().outcome(1, round=3) == (other, "played")
    assert not any("ready" in board for board in cup.boards.values())
    assert cup.players[1].refused("ready", tournament=cup.id, board=last["board"])[1] == "unknown_board"


def test_at_the_deadline_only_someone_who_alone_turned_up_scores(rig):
    cup = league(rig, 4, days=1).do("start")
    ready(cup, 1).wait(30).players[1].leave()
    cup.restart().wait(DAY + 600)
    assert (cup.outcome(1, round=1), cup.outcome(2, round=1)) == ((1, "no_show"), (None, "no_show"))
    assert (cup.state["round"], cup.outcome(1, round=2)) == (2, (None, None))
    cup.do("replay", board=1)
    assert (hours_left(cup), cup.state["round"]) == (24, 1)


def test_deadlines_run_through_a_short_outage_and_a_long_one_is_added(rig):
    cup = league(rig, 2).do("start")
    due = cup.boards[1]["due"]
    assert cup.restart(downtime=DAY // 2).boards[1]["due"] == due
    assert hours_left(cup.restart(downtime=5 * DAY)) == 36
    assert hours_left(cup.wait(DAY / 4).restart(downtime=DAY // 2)) == 18
    rig.wall += 3 * DAY * 1000
    assert (hours_left(cup.wait(600)), cup.state["status"]) == (18, "running")


def test_a_league_ends_on_time_on_a_laptop_that_runs_two_hours_a_day(rig):
    cup = league(rig, 2, days=7).do("start")
    due = cup.boards[1]["due"]
    for _ in range(6):
        assert cup.wait(7199).restart(downtime=DAY - 7200).boards[1]["due"] == due
    assert hours_left(cup.wait(7199).restart(downtime=DAY - 7200)) == 1
    assert cup.wait(3590).outcome(1) == (None, None)
    assert cup.wait(10).outcome(1) == (None, "no_show")


def test_a_pause_keeps_the_hour_that_a_deadline_had_after_an_outage(rig):
    cup = league(rig, 2, days=0.5).do("start").restart(downtime=0.75 * DAY).do("pause").wait(DAY).do("resume")
    assert (hours_left(cup), cup.outcome(1)) == (1, (None, None))


def test_with_forfeits_off_an_overdue_board_keeps_its_date_and_can_be_played(rig):
    cup = league(rig, 2, days=0.01, automatic=False).do("start")
    due = cup.boards[1]["due"]
    assert cup.wait(1200).restart(downtime=DAY).boards[1]["due"] == due
    assert "match" in ready(ready(cup, 1), 2).boards[1]


def test_a_pause_and_a_postponement_move_deadlines(rig):
    cup = league(rig, 2).do("start").do("pause").restart(downtime=9 * DAY).do("resume")
    assert hours_left(cup) == 48
    assert hours_left(cup.do("postpone", board=1)) == 96


def test_entrants_with_no_account_wait_for_a_result_from_a_real_board(rig):
    cup = league(rig, 1, days=0.01).do("add", name="Mrs Ofusu").do("rename", entrant=2, name="Mrs Owusu")
    assert (cup.cannot("add", name="mrs owusu"), cup.cannot("rename", entrant=1, name="X")) == (
        "name_taken",
        "unknown_entrant",
    )
    assert cup.do("start").wait(3600).outcome(1) == (None, None)
    top = cup.do("decide", board=1, result="second").state["standings"][0]
    assert (top["name"], top["user"], top["points"], cup.state["status"]) == ("Mrs Owusu", None, 1, "finished")


def test_bots_are_always_ready_and_play_one_board_at_a_time(rig):
    cup = league(rig, 0, bots=True)
    for number in 1, 2, 3:
        bot = cup.players[number] = rig.stranger()
        bot.ok("hello", protocol=1, token=cup.organiser.ok("create_bot", name=f"Bot {number}")["token"])
        bot.ok("enter_tournament", tournament=cup.id)
    cup.do("start")
    for played in 1, 2, 3:
        assert sum("match" in board for board in cup.boards.values()) == played
        cup.play_round()
    assert cup.state["status"] == "finished"


def test_a_claim_takes_a_stated_time_of_waiting_which_both_see(rig):
    cup = league(rig, 2, days=1).do("start")
    assert ready(cup, 1).boards[1]["claim_in"] == 30_000
    ready(ready(cup.wait(20), 1, ready=False), 1).wait(20)
    assert "claims" not in cup.boards[1]
    cup.wait(10)
    for player in cup.players.values():
        assert player.events("tournament")[-1]["boards"][0]["claims"] == [1]


@pytest.mark.parametrize("way", ["stop", "leave"])
def test_pressing_play_for_a_moment_wins_nothing(rig, way):
    cup = ready(league(rig, 2, days=1).do("start"), 1)
    if way == "stop":
        ready(cup, 1, ready=False)
    else:
        cup.players[1].leave()
    assert cup.wait(DAY + 600).outcome(1) == (None, "no_show")


def days_left(cup):
    return sorted({round(hours_left(cup, board) / 24) for board in cup.boards})


def set_date(cup, days, restart):
    if restart:
        return cup.restart(downtime=days * DAY)
    cup.rig.wall += days * DAY * 1000
    return cup.wait(600)


@pytest.mark.parametrize("restart", [True, False])
@pytest.mark.parametrize(("days", "left"), [(0.9, [4, 11, 18]), (3, [5, 12, 19]), (36, [5, 12, 19])])
def test_deadlines_keep_their_spacing_through_an_outage(rig, restart, days, left):
    cup = league(rig, 4, days=7).do("start").wait(2 * DAY)
    assert days_left(set_date(cup, days, restart)) == left
    assert not any("result" in board for board in cup.boards.values())


@pytest.mark.parametrize("restart", [True, False])
@pytest.mark.parametrize("error", [365, 7, -365])
def test_deadlines_recover_when_a_wrong_date_is_corrected(rig, restart, error):
    cup = league(rig, 4, days=7).do("start")
    dues = [board["due"] for board in cup.boards.values()]
    set_date(cup, error, restart).wait(3600).restart(downtime=3600)
    set_date(cup, -error, restart)
    assert [board["due"] for board in cup.boards.values()] == dues


def test_a_league_begun_or_paused_under_a_wrong_date_keeps_its_time(rig):
    cup = league(rig, 4, days=7).do("start")
    assert days_left(cup.restart(downtime=-365 * DAY)) == [7, 14, 21]
    assert days_left(cup.do("pause").restart(downtime=-900 * DAY).do("resume")) == [7, 14, 21]


def test_a_wrong_date_calls_off_no_open_tournament(rig):
    cup = Contest(rig, 1).restart(downtime=365 * DAY).wait(2 * DAY).restart(downtime=-365 * DAY)
    assert cup.state["status"] == "open"
    assert cup.restart(downtime=89.5 * DAY).wait(DAY).state["status"] == "cancelled"


@pytest.mark.parametrize(("format", "rounds"), [("league", [1]), ("round_robin", [1, 2, 3])])
def test_each_round_is_announced_once_but_a_league_only_as_it_starts(rig, format, rounds):
    cup, began = Contest(rig, 4, format, round_time=60), []
    rig.hall._services.tournaments.round_began.listen(lambda tournament, now: began.append(tournament.row.round))
    cup.do("start")
    for board in list(cup.boards):
        cup.do("decide", board=board, result="draw").wait(5)
    assert began == rounds
