import threading

from playhall.games.swarm.game import Swarm
from playhall.hall.matches.checkpoints import LONG_MATCH
from playhall.hall.storage.entries import Moved
from playhall.store.database import open_folder
from tests.server.http.archive.shelf import finished, store


async def test_a_long_match_is_replayed_off_the_event_loop_and_a_damaged_one_is_refused(live, monkeypatch):
    moves = [Moved(seat, n, "HOLD", None) for n in range(LONG_MATCH) for seat in (0, 1)]
    damaged = [*moves, Moved(0, LONG_MATCH, "nonsense", None)]
    await live.stop()
    with open_folder(live.data) as engine:
        store(engine, [finished(id, (-1, -2), 1, "swarm", more=more) for id, more in [("a", moves), ("b", damaged)]])
    await live.start()

    threads, replay = set(), Swarm.replay

    def noted(*arguments):
        threads.add(threading.current_thread())
        return replay(*arguments)

    monkeypatch.setattr(Swarm, "replay", noted)
    ama = await live.socket("Ama")
    await ama.ask("watch", match="a")
    state = await ama.next(t="state")
    assert (state["view"]["round"], state["outcome"]["reason"]) == (LONG_MATCH, "resignation")
    assert threads
    assert threading.current_thread() not in threads
    assert (await ama.ask("watch", match="b"))["reason"] == "unknown_match"
