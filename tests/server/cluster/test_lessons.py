import asyncio
import re
import signal
from contextlib import ExitStack

import aiohttp
import pytest

from scripts.daemons import Node
from tests.server.cluster.test_failover import until_health
from tests.server.killed_lesson import lesson_comes_through


@pytest.mark.slow
async def test_a_lesson_behind_an_edge_comes_through_the_halls_death_paused_or_not(nodes):
    with ExitStack() as stack:
        async with aiohttp.ClientSession() as http:

            def start(role):
                return stack.enter_context(Node(role, nodes["database"], nodes["bus"]))

            async def kill_and_restart():
                halls[-1].stop(signal.SIGKILL)
                halls.append(await asyncio.to_thread(start, "hall"))
                for node in halls[-1], edge:
                    await until_health(http, node, 200)

            halls, edge = [start("hall")], start("edge")
            await until_health(http, edge, 200)
            await lesson_comes_through(edge.url, re.search(r"owner/(\w+)", halls[0].output)[1], kill_and_restart)
