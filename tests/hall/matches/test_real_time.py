"""Rounds that keep a pace, played with Swarm."""

from random import Random

import pytest

from playhall.engines import choose_from_view
from playhall.games import load
from tests.hall.people.test_bots import bot_of


def answer(rig):
    """The computers give the orders that they have been asked for."""
    while rig.turns:
        turn = rig.turns.pop(0)
        game, rng = rig.games[turn.game], Random(turn.n)
        move = choose_from_view(game, turn.known, turn.seat, turn.level, options={}, budget_ms=1e9, rng=rng)
        rig.hall.computer_move(turn, move, rig.now)
        rig.commit()


def round_of(visitor):
    return visitor.state["view"]["round"]


@pytest.fixture
def ama(rig):
    ama = rig.guest("Ama")
    ama.ok("create", game="swarm", seat=0, bot=2)
    return ama


def test_a_round_lasts_its_time_though_everyone_has_ordered(rig):
    ama, kofi = rig.table("swarm")
    for round in range(3):
        rig.wait(0.1)
        ama.move("TARGET 9 9")
        kofi.move("HOLD")
        assert kofi.cannot("move", n=round + 1, move="HOLD") == ("not_your_turn", "not_your_turn")
        rig.wait(0.399)
        assert round_of(ama) == round_of(kofi) == round
        rig.wait(0.001)
        assert round_of(ama) == round_of(kofi) == round + 1
    assert [move["seat"] for move in ama.moves] == [0, 1] * 3


def test_an_order_that_waits_for_the_beat_is_already_stored(rig):
    ama, kofi = rig.table("swarm")
    ama.move("TARGET 9 9")
    kofi.move("TARGET 3 3")
    rig.restart()
    kofi.come_back()
    assert (round_of(kofi), kofi.state["view"]["targets"]) == (1, [[9, 9], [3, 3]])


def test_a_missing_order_repeats_the_target_and_a_late_one_is_stale(rig):
    ama, _ = rig.table("swarm")
    ama.move("9 9")
    rig.wait(1)
    assert [move["move"] for move in ama.moves if move["seat"] == 0] == ["TARGET 9 9"] * 2
    ama.do("move", n=0, move="9 9")
    assert ama.cannot("move", n=1, move="TARGET 1 1") == ("stale", "stale")


def test_an_order_reaches_nobody_else_before_its_round_resolves(rig):
    ama, kofi = rig.table("swarm")
    esi = rig.guest("Esi")
    esi.ok("watch", match=ama.match)
    ama.move("TARGET 17 13")
    kofi.do("watch")
    for other in kofi, esi:
        assert not any(secret in str(other.received) for secret in ("17 13", "[17, 13]"))
    assert rig.record(ama.match).moves[0].move is None
    rig.wait(0.5)
    assert rig.record(ama.match).moves[0].move == "TARGET 17 13"


def test_a_slow_computer_misses_no_round(rig, ama):
    rig.wait(3)
    assert round_of(ama) == 0
    assert rig.turns[0].time_left_ms == 500
    answer(rig)
    rig.wait(0)
    assert round_of(ama) == 1
    assert ama.moves[0]["seat"] == 1


def test_rounds_stop_while_every_person_is_away(rig, ama):
    ama.leave()
    answer(rig)
    stored = len(rig.rows("journal"))
    rig.wait(600)
    assert len(rig.rows("journal")) == stored
    ama.come_back()
    rig.wait(0.5)
    assert round_of(ama) == 1


def test_rounds_go_on_while_one_person_is_away(rig):
    ama, kofi = rig.table("swarm")
    kofi.leave()
    rig.wait(2)
    assert round_of(ama) == 4


def test_computers_left_to_themselves_do_not_wait(rig):
    ama, esi = rig.guest("Ama"), rig.guest("Esi")
    ama.ok("create", game="swarm", seats=3, bots=[None, 1, 4])
    esi.ok("watch", match=ama.match)
    ama.do("resign")
    ama.leave()
    answer(rig)
    assert (esi.state["outcome"], rig.now) == ({"winners": [2], "reason": "last_team"}, 0)


def test_there_are_no_clocks_and_an_offer_outlasts_the_rounds(rig):
    ama, kofi = rig.table("swarm", clock={"base": 1})
    ama.do("offer", kind="draw")
    rig.wait(5)
    assert (ama.info["clock"], ama.state["clocks"], round_of(ama)) == (None, None, 10)
    kofi.do("accept", kind="draw")
    assert rig.record(ama.match).outcome.reason == "agreement"
    ama.do("offer", kind="rematch")
    kofi.do("accept", kind="rematch")
    assert round_of(ama) == 0


def test_a_match_is_watched_recovered_stored_and_replayed_exactly(rig):
    ama, esi = rig.guest("Ama"), rig.guest("Esi")
    ama.ok("create", game="swarm", seats=4, bots=[None, 2, 3, 4], options={"walls": 20, "size": 14})
    esi.ok("watch", match=ama.match)
    ama.move("TARGET 7 7")
    while esi.state["status"] == "playing":
        answer(rig)
        rig.wait(0.5)
        if round_of(esi) == 4:
            before = esi.state["view"]
            rig.restart(downtime=30)
            ama.come_back()
            esi.come_back()
            esi.ok("watch", match=ama.match)
            assert esi.state["view"] == before
    seen = {state["view"]["round"]: state["view"] for state in esi.events("state")}
    assert rig.rows("journal") == []

    rig.restart()
    record, game = rig.record(ama.match), load("swarm")
    state = game.start(seed=record.seed, seats=4, options=record.options)
    replayed = {0: game.view(state, None)}
    for played in record.moves:
        state = game.replay(state, played.seat, played.move)
        replayed[state.round] = game.view(state, None)
    assert len(seen) > 10
    assert replayed == seen
    assert game.outcome(state).winners == tuple(record.outcome.winners)


def test_among_bots_a_round_lasts_only_until_all_have_ordered(rig):
    maker = rig.guest("Ama").account()
    first, second = bot_of(maker, "Robo"), bot_of(maker, "Tin")
    second.ok("join", code=first.ok("create", game="swarm", seat=0)["code"])
    for _ in range(3):
        first.move("STEPS " + "R" * 8)
        second.move("TARGET 0 0")
    assert (round_of(first), rig.now) == (3, 0)
    first.move("HOLD")
    rig.wait(0.5)
    assert (round_of(first), second.moves[-1]) == (4, {"seat": 1, "move": "TARGET 0 0"})


def test_a_wiped_out_player_is_free_at_once_and_has_no_more_say(rig):
    ama, kofi, esi = rig.guest("Ama"), rig.guest("Kofi"), rig.guest("Esi")
    code = ama.ok("create", game="swarm", seats=3, seat=0, position="1.2..3/.2...3")["code"]
    kofi.ok("join", code=code)
    esi.ok("join", code=code)
    kofi.do("offer", kind="draw")
    kofi.move("STEPS L-")
    rig.wait(0.5)
    assert (ama.state["status"], ama.state["out"], ama.state["offers"]) == ("playing", [0], [])
    assert ama.cannot("offer", kind="draw") == ("forbidden", "match_over")
    ama.ok("create", game="oware")

    rig.restart()
    for player in ama, kofi, esi:
        player.come_back()
    assert (ama.info["game"], kofi.state["out"], kofi.state["away"]) == ("oware", [0], [])
    kofi.do("offer", kind="draw")
    esi.do("accept", kind="draw")
    assert esi.state["outcome"]["reason"] == "agreement"


def test_a_lone_team_cannot_be_set_up_to_win(rig):
    assert rig.guest("Ama").refused("create", game="swarm", position="11../....") == ("bad_request", "bad_setup")
