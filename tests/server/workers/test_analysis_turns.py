import asyncio

import pytest

from playhall.protocol import Refused
from playhall.server.core.allowances import SAVED_SECONDS, Allowances
from playhall.server.workers.analysis_turns import AnalysisTurns


async def test_a_new_request_takes_its_senders_place_and_one_that_is_given_up_holds_nobody_back():
    turns, served = AnalysisTurns(Allowances(500)), []

    async def ask(person, name):
        try:
            async with turns.turn(person):
                served.append(name)
        except Refused as refusal:
            served.append(f"{name}: {refusal.reason}")

    async with turns.turn(9):
        tasks = [asyncio.create_task(ask(*each)) for each in [(1, "old"), (2, "gone"), (3, "other"), (1, "new")]]
        await asyncio.sleep(0)
        assert turns.crowd == 4
        tasks[1].cancel()
    await asyncio.wait(tasks)
    assert served == ["old: engine_superseded", "new", "other"]
    assert turns.crowd == 0


async def test_a_spent_allowance_refuses_only_its_owner_and_says_for_how_long():
    now = 0.0
    turns = AnalysisTurns(Allowances(500, lambda: now))
    turns.charge(1, 500 * SAVED_SECONDS + 1_200)
    with pytest.raises(Refused) as refused:
        await turns.turn(1).__aenter__()
    assert (refused.value.reason, refused.value.params["seconds"]) == ("engine_resting", 3)
    async with turns.turn(2):
        now += 3
    async with turns.turn(1):
        assert turns.crowd == 1
