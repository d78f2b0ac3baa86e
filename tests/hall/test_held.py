from playhall.hall.core.context import HOLD_MS
from playhall.hall.core.held import HeldByKey
from playhall.hall.core.timers import Timers


def test_each_thing_is_held_for_the_whole_time_after_its_own_latest_change():
    timers = Timers()
    held = HeldByKey(timers)
    for now, key in enumerate("aba"):
        held.put(key, now, now)
    kept = []
    for late in range(3):
        timers.fire(HOLD_MS + late)
        kept.append(([*held], held.get("a"), held.get("b")))
    assert kept == [(["b", "a"], 2, 1), (["a"], 2, None), ([], None, None)]
