import pytest

from playhall.games import load
from playhall.protocol import Refused
from tests.hall.social.slow_visitors import again, arrive, let_sleep, slow_match

OWARE = load("oware")
LINE = ["C", "b", "E", "d", "A", "f", "B", "c", "D", "a", "F", "e"]


def after(count):
    state = OWARE.start()
    for ply, move in enumerate(LINE[:count]):
        state = OWARE.play(state, ply % 2, move)
    return OWARE.position(state)


def under_way(rig, moves):
    players = slow_match(rig)
    for ply, move in enumerate(LINE[:moves]):
        players[ply % 2].move(move)
    return players


def may_set_up(visitor, position):
    reply = visitor.send("create", game="oware", position=position, bot=5)
    if reply["t"] == "ok":
        visitor.ok("abort", match=reply["match"])
    assert reply.get("reason") in (None, "slow_position")
    return reply["t"] == "ok"


def test_the_positions_around_a_sleeping_match_are_kept_from_both_players_until_it_ends(rig):
    ama, kofi = under_way(rig, 8)
    match = ama.match
    let_sleep(rig, match)
    for player in ama, kofi:
        assert [moves for moves in range(13) if not may_set_up(player, after(moves))] == [7, 8, 9, 10]
    assert may_set_up(arrive(rig, "Esi"), after(8))
    ama.ok("move", match=match, n=4, move=LINE[8])
    assert [may_set_up(ama, after(moves)) for moves in (7, 11)] == [True, False]
    ama.ok("resign", match=match)
    assert may_set_up(ama, after(9))


@pytest.mark.parametrize("moves", [0, 1])
def test_the_usual_start_is_free(rig, moves):
    ama, _ = under_way(rig, moves)
    assert [may_set_up(ama, after(0)), may_set_up(ama, after(1))] == [True, not moves]


def test_no_bot_variant_connection_or_restart_is_a_way_round(rig):
    ama, _ = slow_match(rig, "oware-simple", position=after(8))
    token = ama.ok("create_bot", name="Robo")["token"]
    rig.restart()
    assert not may_set_up(arrive(rig, token=token), after(8))
    assert not may_set_up(ama.second_connection(), after(8))


def test_the_same_moves_against_the_computer_get_no_hint_and_an_answer_by_chance(rig):
    ama = again(under_way(rig, 8)[0])
    fair_play, caller = rig.hall.queries.fair_play, rig.caller(ama.token)
    match = ama.ok("create", game="oware", seat=0, bot=5)["match"]
    unhinted, by_chance = [], []
    for ply in range(0, 12, 2):
        try:
            rig.ask(lambda hall, now: fair_play.turn_to_hint(match, caller, 5, now))
        except Refused as refusal:
            unhinted.append((ply, refusal.reason))
        ama.move(LINE[ply])
        if move := rig.ask(lambda hall, now: fair_play.move_by_chance(rig.turns[-1], now)):
            assert move in OWARE.legal(rig.turns[-1].known, 1)
            by_chance.append(ply + 1)
        rig.hall.computer_move(rig.turns[-1], LINE[ply + 1], rig.now)
        rig.settle()
    assert (unhinted, by_chance) == ([(8, "slow_position"), (10, "slow_position")], [7, 9])
    assert [each["reason"] for each in ama.events("notice")] == ["computer_by_chance"] * 2


def test_the_computer_thinks_as_usual_in_the_opening(rig):
    ama, _ = under_way(rig, 1)
    ama.ok("create", game="oware", seat=0, bot=5)
    ama.move(LINE[0])
    assert rig.ask(lambda hall, now: hall.queries.fair_play.move_by_chance(rig.turns[-1], now)) is None


@pytest.mark.parametrize(
    ("game", "position", "swapped"),
    [
        ("oware", "1-2-3-4-5-6-0-1-0-2-3-4-10-7-S", "0-1-0-2-3-4-1-2-3-4-5-6-7-10-N"),
        ("checkers", "B:W21,22,K30:B1,2", "W:W31,32:BK3,11,12"),
    ],
)
def test_swapping_the_colours_is_no_way_round(rig, game, position, swapped):
    ama, _ = slow_match(rig, game, position=position)
    assert ama.refused("create", game=game, position=swapped, bot=5) == ("forbidden", "slow_position")
