"""A lesson whose hall is killed, first while it is paused and then while it is not."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from playhall.client import Client, Clock, Refused
from playhall.protocol.events import Lesson


async def lesson_comes_through(url, owner_key, kill_and_restart):
    async with AsyncExitStack() as stack, asyncio.timeout(120):

        async def connect(**credentials):
            return await stack.enter_async_context(Client(url, **credentials))

        async def everyone_back():
            """On new connections, which know only what the hall has stored. Gives the wall and the two seats."""
            await stack.aclose()
            await kill_and_restart()
            teacher = await connect(token=token)
            events = teacher.events()
            await teacher.follow_class(id)
            while not isinstance(wall := await anext(events), Lesson):
                pass
            return teacher, wall, [await (await connect(card=each.card)).next_match() for each in cards]

        teacher = await connect(name="Ms Mensah", password="correct horse", register=True)
        await teacher.request("claim_hall", key=owner_key)
        id, token = await teacher.create_class("Year 3"), teacher.token
        cards = await teacher.add_pupils(id, ["Amara", "Li"])
        pupils = [await connect(card=each.card) for each in cards]
        await teacher.pair_class(id, "oware", [(cards[0].user.id, cards[1].user.id)], clock=Clock(600))
        south, north = [await pupil.next_match() for pupil in pupils]
        await south.move("A")
        await north.until(lambda state: state.ply == 1)
        await north.move("a")
        await teacher.run_lesson(id, "pause")
        await south.until(lambda state: state.paused)
        clocks = south.state.clocks

        teacher, wall, (south, north) = await everyone_back()
        lesson = wall.lesson
        assert (wall.paused, south.state.paused, south.state.clocks, south.state.ply) == (True, True, clocks, 2)
        with pytest.raises(Refused):
            await south.move("B")
        await teacher.run_lesson(id, "resume")
        await south.until(lambda state: not state.paused)
        await south.move("B")

        teacher, wall, (south, north) = await everyone_back()
        assert (wall.lesson, wall.paused, [board.ply for board in wall.boards]) == (lesson, False, [3])
        await north.move("b")
        await teacher.run_lesson(id, "time_up")
        await south.until(lambda state: state.outcome is not None)
        assert south.state.outcome.reason == "time_up"
