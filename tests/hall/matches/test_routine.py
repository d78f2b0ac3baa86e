"""The short cut for a routine move does exactly what the long way does."""

from random import Random

import pytest

from playhall.games import Game, IllegalMove, Outcome
from playhall.games.endable import Endable
from tests.hall.rig import Rig


class Relay(Game):
    """Three seats add to a total. A 2 earns another go, and some totals bring a deadline, a scramble or a fault."""

    id = name = "race"
    seats = (3,)

    def start(self, *, position=None, seed=0, seats=3, options=None):
        return 0, 0, None

    def to_move(self, state):
        total, turn, _ = state
        return () if total >= 60 else (turn, self._after(state, turn)) if total % 11 == 10 else (turn,)

    def legal(self, state, seat):
        return ["1", "2", "3"] if seat in self.to_move(state) else []

    def play(self, state, seat, move):
        if move not in self.legal(state, seat):
            raise IllegalMove("not_a_move")
        return state[0] + int(move), seat if move == "2" else self._after(state, seat), state[2]

    def forfeit(self, state, seat, reason):
        return state[0] if state[2] is None else 60, self._after(state, seat), seat

    def _after(self, state, seat):
        return next(other % 3 for other in (seat + 1, seat + 2) if other % 3 != state[2])

    def outcome(self, state):
        return Outcome((state[1],), "sixty") if state[0] >= 60 else None

    def deadline_ms(self, state):
        return 200 if state[0] % 7 == 6 else None

    def view(self, state, seat):
        return {"text": str(1 / (state[0] - 47)), "for": seat}


class Hurry(Relay):
    id, real_time = "hurry", True


BLITZ = {"base": 60, "increment": 2}
TABLES = {
    "oware": {"game": "oware"},
    "oware, near the end": {"game": "oware", "position": "0-0-0-1-1-2-1-1-0-0-1-1-20-20-S", "clock": BLITZ},
    "checkers, short of time": {"game": "checkers", "clock": {"base": 30}},
    "draughts, for friends": {"game": "draughts", "clock": BLITZ, "spectators": "friends"},
    "another package's game": {"game": "race", "clock": BLITZ, "names": ("Ama", "Kofi", "Yaw")},
    "in real time": {"game": "hurry", "names": ("Ama", "Kofi", "Yaw")},
    "with a computer": {"game": "race", "bots": [None, None, 1]},
}


def act(rig, rng, people, players):
    """One thing that might happen at a table, and most often the move that is due."""
    someone, luck = rng.choice(people), rng.random()
    match, state = players[0].match, max((each.state for each in players), key=lambda each: each["ply"])
    if luck < 0.02:
        someone.leave()
    elif luck < 0.03:
        rig.restart(downtime=10)
    elif luck < 0.036:
        someone.send("resign", match=match)
    elif luck < 0.10:
        someone.send(rng.choice(["offer", "accept", "decline"]), match=match, kind=rng.choice(["draw", "takeback"]))
    elif luck < 0.20:
        someone.send("move", match=match, n=rng.choice(state["played"]) - rng.randrange(2), move=rng.choice("1Ea"))
    elif luck < 0.45:
        # The hall has yet to notice, as between two ticks.
        rig.now += rng.choice([1, 300, 4_000])
    elif rig.turns:
        rig.hall.computer_move(rig.turns.pop(), "1", rig.now)
        rig.settle()
    else:
        for mover in [each for each in players if each.info["seat"] in state["to_move"] and each.connection][:1]:
            mover.send("move", match=match, n=mover.n, move=f" {rng.choice(mover.state['legal'] or ['A'])}")


def played_out(table, seed, short_cuts):
    rig, rng = Rig({"race": Endable(Relay()), "hurry": Endable(Hurry())}, seed), Random(seed)
    rig.short_cuts = short_cuts
    players = rig.table(**table)
    people = [*players, players[0].second_connection(), rig.guest("Esi")]
    people[-1].send("watch", match=players[0].match)
    for _ in range(120):
        act(rig, rng, [each for each in people if each.connection], players)
        for each in people:
            if each.connection is None and (rng.random() < 0.4 or not any(other.connection for other in people)):
                each.come_back()
    # Whoever is to move loses on time, if the timer was set.
    rig.wait(400)
    return rig.cut_short, [each.received for each in people], rig.dump()


@pytest.mark.parametrize("table", TABLES)
def test_everyone_hears_the_same_and_the_same_is_stored(table):
    taken = 0
    for seed in range(12):
        cut_short, *short_way = played_out(TABLES[table], seed, short_cuts=True)
        assert [0, *short_way] == [*played_out(TABLES[table], seed, short_cuts=False)]
        taken += cut_short
    assert taken == 0 if table == "in real time" else taken > 20


def test_a_game_with_secrets_goes_the_long_way():
    rig = Rig({"race": Endable(type("Secret", (Relay,), {"has_secrets": True})())})
    players = rig.table("race", ("Ama", "Kofi", "Yaw"))
    for player in players + players[:2]:
        player.move("1")
    assert [player.state["view"]["for"] for player in players] == [0, 1, 2]
    assert [player.state["last"]["move"] for player in players] == [None, "1", None]
