import pytest

from playhall.hall.core.computations import FinalState
from playhall.hall.matches import match
from playhall.hall.matches.checkpoints import STEPS_APART
from playhall.hall.storage.read_requests import ArchivedMatch
from playhall.server.workers.replayer import Replayer
from playhall.store import reads
from tests.games.nim import Nim
from tests.hall.rig import Rig

STICKS = 1_000
PLIES = 2 * STEPS_APART + 2


class CountingNim(Nim):
    """A move may also be spelled as the number of sticks that it leaves, such as `=5`."""

    id = "nim"
    replayed = 0

    def parse(self, state, seat, text):
        return str(state[0] - int(text[1:])) if text.startswith("=") else text

    def replay(self, state, seat, move):
        self.replayed += 1
        return self.play(state, seat, move)


@pytest.fixture
def nim():
    return CountingNim(STICKS)


def long_match(rig, plies=PLIES):
    players = rig.table("nim")
    for ply in range(plies):
        players[ply % 2].move("1")
    return players


def take_back(asker, other):
    asker.do("offer", kind="takeback")
    other.do("accept", kind="takeback")


def sticks(player):
    return len(player.state["view"]["text"])


@pytest.mark.parametrize("restarted", [False, True])
def test_a_take_back_replays_only_the_moves_since_a_checkpoint(nim, restarted):
    rig = Rig({"nim": nim})
    ama, kofi = long_match(rig)
    if restarted:
        rig.restart()
        ama.come_back()
        kofi.come_back()
    for standing, replayed in (PLIES - 2, 0), (PLIES - 4, STEPS_APART - 2):
        nim.replayed = 0
        take_back(ama, kofi)
        assert (sticks(ama), nim.replayed) == (STICKS - standing, replayed)


def test_a_checkpoint_goes_with_the_moves_that_led_to_it(nim):
    ama, kofi = long_match(Rig({"nim": nim}), STEPS_APART)
    take_back(ama, kofi)
    for player in ama, kofi, ama:
        player.move("2")
    take_back(ama, kofi)
    assert sticks(ama) == STICKS - (STEPS_APART - 2) - 4


@pytest.mark.parametrize("archived", [False, True])
def test_an_old_move_in_another_spelling_replays_only_the_moves_since_a_checkpoint(nim, archived):
    rig = Rig({"nim": nim})
    ama, _ = long_match(rig)
    if archived:
        ama.do("resign")
        ready = Replayer(rig.games)._replay(reads.read(rig.engine, ArchivedMatch(ama.match)))
        fetch = rig._fetch

        async def with_replayer(request):
            return ready if isinstance(request, FinalState) else await fetch(request)

        rig._fetch = with_replayer
        rig.restart()
        ama.come_back()
    ply, nim.replayed = STEPS_APART + 10, 0
    ama.do("move", n=ply // 2, move=f"={STICKS - ply - 1}")
    assert nim.replayed == 10
    assert ama.cannot("move", n=ply // 2, move=f"={STICKS - ply - 2}") == ("stale", "stale")


def test_take_backs_are_limited_through_a_restart_and_a_match_with_more_still_opens():
    rig = Rig(takebacks_per_match=2)
    ama, kofi = rig.table()
    for _ in range(2):
        ama.move()
        take_back(ama, kofi)
    ama.move()
    assert ama.cannot("offer", kind="takeback") == ("forbidden", "too_many_takebacks")
    rig.policy = type(rig.policy)(takebacks_per_match=1)
    rig.restart()
    ama.come_back()
    kofi.come_back()
    kofi.move()
    assert kofi.cannot("offer", kind="takeback") == ("forbidden", "too_many_takebacks")
    kofi.do("offer", kind="draw")


@pytest.mark.parametrize(("sticks", "winners", "reason"), [(7, [], "move_limit"), (6, [1], "last_stick")])
def test_a_match_is_drawn_at_the_most_moves_unless_the_last_decides_it(monkeypatch, sticks, winners, reason):
    monkeypatch.setattr(match, "MOVES_A_SEAT", 3)
    rig = Rig({"nim": CountingNim(sticks)})
    ama, _ = long_match(rig, 6)
    assert ama.state["outcome"] == {"winners": winners, "reason": reason}
    rig.restart()
    ama.come_back()
    ama.do("watch")
    assert (len(ama.moves), ama.state["outcome"]["reason"]) == (6, reason)
