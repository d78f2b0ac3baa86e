"""The hall runs a game that it has never heard of, through the interface's hooks alone."""

from dataclasses import dataclass, replace

import pytest

from playhall.games import Game, IllegalMove, Outcome


@dataclass(frozen=True)
class Track:
    scores: tuple
    bids: tuple
    shown: int = 0
    gone: frozenset = frozenset()
    outcome: Outcome | None = None


class Race(Game):
    """Every seat secretly bids 1 or 2 a round. The first to a total of 6 wins."""

    id = name = "race"
    seats = (3, 2)
    has_secrets = True

    def start(self, *, position=None, seed=0, seats=3, options=None):
        return Track((0,) * seats, (None,) * seats)

    def to_move(self, state):
        waiting = (seat for seat, bid in enumerate(state.bids) if bid is None and seat not in state.gone)
        return () if state.outcome else tuple(waiting)

    def legal(self, state, seat):
        return ["1", "2"] if seat in self.to_move(state) else []

    def play(self, state, seat, move):
        if move not in self.legal(state, seat):
            raise IllegalMove("not_a_move")
        return self._resolved(replace(state, bids=(*state.bids[:seat], int(move), *state.bids[seat + 1 :])))

    def _resolved(self, state):
        if self.to_move(state):
            return state
        scores = tuple(score + (bid or 0) for score, bid in zip(state.scores, state.bids, strict=True))
        winners = tuple(seat for seat, score in enumerate(scores) if score >= 6)
        shown = state.shown + sum(bid is not None for bid in state.bids)
        return Track(scores, (None,) * len(scores), shown, state.gone, Outcome(winners, "six") if winners else None)

    def outcome(self, state):
        return state.outcome

    def view(self, state, seat):
        return {"scores": state.scores, "bid": None if seat is None else state.bids[seat]}

    def visible(self, state, index, viewer):
        return index < state.shown

    def end(self, state, outcome):
        return replace(state, outcome=outcome)

    def forfeit(self, state, seat, reason):
        state = replace(state, gone=state.gone | {seat})
        left = tuple(set(range(len(state.bids))) - state.gone)
        return self.end(state, Outcome(left, reason)) if len(left) == 1 else self._resolved(state)


class HurriedRace(Race):
    def deadline_ms(self, state):
        return 500


@pytest.fixture
def table(rig):
    def seat_three(game=Race, **settings):
        rig.games["race"] = game()
        return rig.table("race", ("Ama", "Kofi", "Esi"), **settings)

    return seat_three


def test_simultaneous_moves_never_make_each_other_stale(table):
    players = table()
    for player in reversed(players):
        player.do("move", n=0, move="2")
    assert players[0].state["view"]["scores"] == [2, 2, 2]


def test_each_receiver_gets_only_what_it_may_see(rig, table):
    ama, kofi, _ = table()
    yaw = rig.guest("Yaw")
    yaw.ok("watch", match=ama.match)
    ama.move("2")
    assert [each.state["last"]["move"] for each in (ama, kofi, yaw)] == ["2", None, None]
    assert [each.state["view"]["bid"] for each in (ama, kofi, yaw)] == [2, None, None]
    assert [each.state["legal"] for each in (ama, kofi, yaw)] == [[], ["1", "2"], []]
    records = [rig.record(ama.match, caller) for caller in (ama, kofi, None)]
    assert [(record.moves[0].move, record.seed) for record in records] == [("2", None), (None, None), (None, None)]
    assert ama.cannot("offer", kind="takeback") == ("forbidden", "no_takebacks")


def test_the_end_shows_every_move(table):
    ama, kofi, esi = table()
    ama.move("2")
    kofi.do("abort")
    assert esi.moves == [{"seat": 0, "move": "2"}]


def test_the_others_play_on_when_one_leaves(rig, table):
    ama, kofi, esi = table()
    ama.move("2")
    kofi.move("1")
    esi.do("resign")
    assert (ama.state["out"], ama.state["to_move"], ama.state["view"]["scores"]) == ([2], [0, 1], [2, 1, 0])
    rig.restart()
    assert esi.come_back()["matches"] == []
    ama.come_back()
    assert (ama.state["out"], ama.state["away"], ama.state["view"]["scores"]) == ([2], [1], [2, 1, 0])
    ama.do("resign")
    assert ama.state["outcome"] == {"winners": [1], "reason": "resignation"}


def test_clocks_run_for_each_seat_separately(rig, table):
    ama, kofi, _ = players = table(clock={"base": 10})
    for player in players:
        player.move()
    rig.wait(1)
    ama.move()
    rig.wait(2)
    kofi.move()
    rig.wait(7)
    assert (ama.state["clocks"], ama.state["out"], ama.state["running"]) == ([9000, 7000, 0], [2], [0, 1])


def test_nobody_wins_if_every_flag_falls_at_once(rig, table):
    players = table(clock={"base": 10})
    for player in players:
        player.move()
    rig.wait(10)
    assert players[0].state["outcome"] == {"winners": [], "reason": "time"}


def test_a_round_does_not_wait_past_its_deadline(rig, table):
    ama, _, _ = table(HurriedRace)
    rig.wait(0.4)
    ama.move("2")
    rig.wait(0.099)
    assert ama.state["view"]["scores"] == [0, 0, 0]
    rig.wait(0.001)
    assert ama.state["view"]["scores"] == [2, 1, 1]
    rig.wait(0.5)
    assert ama.state["view"]["scores"] == [3, 2, 2]
    rig.restart()
    rig.wait(30)
    ama.come_back()
    assert ama.state["view"]["scores"] == [3, 2, 2]
