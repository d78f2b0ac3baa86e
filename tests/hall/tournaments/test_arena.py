import pytest

from playhall.hall.tournaments.formats.arena.pairing import pair_wave
from tests.hall.rig import Rig
from tests.hall.tournaments.arena_night import WAVE, ArenaNight
from tests.hall.tournaments.contest import Contest


def started(size, rig=None, **settings):
    return ArenaNight(rig or Rig(), size, **settings).do("start")


def pairs(*each):
    return set(map(frozenset, each))


def play_run(arena, winners, plies=2):
    for winner in winners:
        arena.finish_game(1, winner, plies).next_wave()
    return arena.line(1)


def test_games_count_double_after_two_wins_until_one_is_not_won():
    arena = started(2)
    assert play_run(arena, [1, 1])["streak"]
    assert play_run(arena, [1])["points"] == 8
    line = play_run(arena, [None, None, 1, 2], plies=20)
    assert (line["run"], line["streak"], line["points"]) == ([2, 2, 4, 2, 1, 2, 0], False, 13)
    assert arena.line(2)["run"] == [0, 0, 0, 1, 1, 0, 2]
    assert [board["players"][0] for board in arena.boards.values()] == [1, 2] * 4


def test_a_draw_in_under_twenty_plies_scores_nothing_and_ends_a_streak():
    arena = started(2)
    play_run(arena, [1, 1])
    line = play_run(arena, [None], plies=19)
    assert (line["run"], line["streak"], line["drawn"]) == ([2, 2, 0], False, 1)
    assert arena.do("decide", board=3, result="draw").line(1)["run"] == [2, 2, 2]


def test_a_correction_counts_the_streak_again():
    arena = started(2)
    play_run(arena, [1, 2, 1, 1])
    assert arena.do("decide", board=2, result="second").line(1)["run"] == [2, 2, 4, 4]
    assert arena.cannot("replay", board=2) == "too_late_to_change"
    assert arena.do("finish").do("decide", board=1, result="second").restart().line(1)["run"] == [0, 2, 2, 4]


def test_ties_go_to_performance():
    arena = started(4)
    arena.finish_game(1, 2)
    assert [(each["entrant"], each["rank"], each["performance"]) for each in arena.state["standings"]] == [
        (2, 1, 2000),
        (1, 2, 1000),
        (3, 3, None),
        (4, 3, None),
    ]


def test_a_wave_pairs_those_close_in_rank_but_not_last_opponents():
    arena = started(4)
    assert arena.pairs() == pairs((1, 2), (3, 4))
    assert arena.finish_game(1, 2).next_wave().pairs() == pairs((3, 4))
    assert arena.finish_game(3, 4).next_wave().pairs() == pairs((2, 4), (1, 3))


def test_two_who_may_not_meet_split_another_pair():
    assert pairs(*pair_wave([1, 2, 3, 4], {}, lambda *two: set(two) != {3, 4})) == pairs((1, 3), (2, 4))


@pytest.mark.parametrize(("clock", "wave", "closing"), [((20, 0), 8, 30), ((180, 0), 22, 90), ((600, 5), 30, 120)])
def test_the_clock_sets_the_waves_and_the_closing(clock, wave, closing):
    state = started(2, clock={"base": clock[0], "increment": clock[1]}).state
    assert (state["next_round_in"], state["ends_in"]) == ((wave - 1) * 1000, 1_799_000)
    assert state["ends_in"] - state["pairing_closes_in"] == closing * 1000


def test_someone_who_pauses_finishes_their_game_and_stays_paused_until_they_enter():
    arena = started(2, late_entry=False)
    arena.pause(1)
    arena.finish_game(1, 1).restart().next_wave()
    assert (arena.line(1)["status"], arena.line(1)["points"], arena.pairs()) == ("absent", 2, set())
    arena.resume(1)
    assert arena.next_wave().pairs() == pairs((1, 2))


def test_missing_a_first_move_loses_and_pauses():
    arena = started(2, first_move=5).wait(6)
    assert [(arena.line(each)["status"], arena.line(each)["run"]) for each in (1, 2)] == [("absent", [0]), ("in", [2])]


def test_the_offline_the_busy_and_the_blocked_are_not_paired_and_a_latecomer_is():
    arena = ArenaNight(Rig(), 4, accounts=True)
    arena.players[1].leave()
    arena.rig.guest("Friend").ok("join", code=arena.players[2].ok("create", game="oware")["code"])
    arena.players[4].ok("block", user=arena.players[3].id)
    assert not arena.do("start").next_wave().boards
    arena.newcomer()
    assert arena.next_wave().pairs() == pairs((3, 5))


def test_pairing_closes_and_a_game_that_ends_too_late_does_not_count():
    arena = started(4, minutes=1)
    arena.finish_game(1, 1).pause(3)
    for number in 3, 4:
        arena.players[number].move()
    arena.pause(2)
    arena.wait(30).resume(2)
    assert (arena.wait(WAVE).state["pairing_closes_in"], len(arena.boards)) == (0, 2)
    assert (arena.wait(20).state["status"], arena.wait(1).state["status"]) == ("running", "finished")
    assert arena.board_of(3)["late"]
    assert arena.players[3].state["status"] == "playing"
    arena.players[3].do("resign")
    assert [each["points"] for each in arena.restart().state["standings"]] == [2, 0, 0, 0]
    assert arena.cannot("decide", board=2, result="first") == "too_late_to_change"


def test_an_outage_and_the_organisers_pause_take_none_of_its_time():
    arena = started(2).wait(9)
    assert arena.restart(downtime=3600).state["ends_in"] == 1_789_000
    assert not arena.finish_game(1, 1).do("pause").wait(20).in_play()
    assert arena.state["ends_in"] == 1_789_000
    assert arena.do("resume").next_wave().in_play()


def test_the_disqualified_lose_their_game_and_come_last():
    arena = started(2)
    play_run(arena, [1, 1])
    arena.do("disqualify", entrant=1)
    assert [(each["entrant"], each["rank"], each["points"]) for each in arena.state["standings"]] == [
        (2, 1, 2),
        (1, 2, 4),
    ]
    assert arena.players[1].refused("enter_tournament", tournament=arena.id)[1] == "removed"


def test_each_reader_is_sent_the_top_their_own_line_and_a_few_boards():
    arena = started(140).wait(3)
    arena.organiser.ok("follow_tournament", tournament=arena.id)
    followed, own = (each.events("tournament")[-1] for each in (arena.organiser, arena.players[140]))
    assert (followed["field_size"], len(followed["standings"]), len(followed["boards"])) == (140, 50, 10)
    assert followed["top_match"] == arena.players[1].match
    assert [each["entrant"] for each in own["standings"]] == [*range(1, 11), 139, 140]
    assert [each["match"] for each in own["boards"]] == [arena.players[140].match]


def test_an_arbiter_is_told_of_changes_as_the_organiser_is():
    arena = ArenaNight(Rig(), 2)
    arbiter = arena.rig.guest("Esi")
    arena.organiser.ok("set_arbiter", tournament=arena.id, user=arbiter.id)
    arena.do("start").wait(3)
    assert [each.events("tournament")[-1]["status"] for each in (arena.organiser, arbiter)] == ["running"] * 2


def test_nobody_is_entered_by_name():
    arena = ArenaNight(Rig(), 2)
    assert arena.cannot("add", name="Ama") == "hall_players_only"
    listed = arena.organiser.refused("add_entrants", tournament=arena.id, entrants=[{"name": "Ama"}])
    assert listed[1] == "hall_players_only"


def test_an_arena_has_a_size_of_its_own_and_only_it_takes_minutes():
    arena = ArenaNight(Rig(arena_size=3, tournament_size=2), 3)
    assert arena.rig.guest("Late").refused("enter_tournament", tournament=arena.id)[1] == "tournament_full"
    swiss = {"name": "Cup", "game": "oware", "format": "swiss", "minutes": 5}
    assert arena.organiser.refused("create_tournament", **swiss)[1] == "bad_setup"
    assert Contest(Rig(), 2, "arena").state["terms"]["minutes"] == 60
