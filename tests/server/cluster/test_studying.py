"""Studies, puzzles, homework and the analysis board's routes behind two edges, through the hall's death."""

import asyncio
import json
import re
import signal
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta

import aiohttp
import pytest

from playhall.client import Client
from playhall.puzzles import shipped
from scripts.daemons import Node
from tests.live import Socket
from tests.server.cluster.test_failover import until_health

CHAPTER = '[GameType "21"]\n1. 11-15 {Élan} 23-19 (1... 22-18) *\n'
HANGING = {"position": "W:W21,23,24,25,26,27,28,30,31,32:B1,2,3,4,6,7,8,12,14,15", "moves": ["23-18"]}


@pytest.mark.slow
async def test_what_a_class_has_studied_behind_edges_comes_through_the_halls_death(nodes):
    async with AsyncExitStack() as stack, aiohttp.ClientSession() as http, asyncio.timeout(180):

        async def start(role):
            return await asyncio.to_thread(stack.enter_context, Node(role, nodes["database"], nodes["bus"]))

        async def connect(edge, token):
            await until_health(http, edge, 200)
            socket = Socket(await http.ws_connect(f"{edge.url}/ws"))
            assert (await socket.ask("hello", protocol=1, token=token))["t"] == "ok"
            return socket

        async def call(path, body=None):
            method, headers = "GET" if body is None else "POST", {"Authorization": f"Bearer {teacher.token}"}
            data = json.dumps(body) if isinstance(body, dict) else body
            async with http.request(method, f"{near.url}/api/{path}", data=data, headers=headers) as response:
                assert response.ok, await response.text()
                return await (response.json() if response.content_type == "application/json" else response.text())

        async def comment_reaches_the_pupil(key):
            author, follower = await connect(near, teacher.token), await connect(far, zoe.token)
            for each in author, follower:
                await each.ask("open_study", **chapter)
            await author.ask("edit_chapter", key=key, edit={"op": "comment", "path": [], "comment": key}, **chapter)
            await author.ask("show_chapter", path=["11-15"], **chapter)
            assert (await follower.next(t="chapter_edited"))["edit"]["comment"] == key
            await follower.next(t="study_shown", shown={"chapter": chapter["chapter"], "path": ["11-15"]})
            return follower

        hall, near, far = await asyncio.gather(*map(start, ("hall", "edge", "edge")))
        for edge in near, far:
            await until_health(http, edge, 200)
        async with Client(near.url, name="Ms Mensah", password="correct horse", register=True) as teacher:
            await teacher.request("claim_hall", key=re.search(r"owner/([\w-]+)", hall.output)[1])
            year = await teacher.create_class("Year 3")
            [card] = await teacher.add_pupils(year, ["Zoë"])
            saved = await call("studies", CHAPTER)
            chapter = {"study": saved["study"], "chapter": saved["chapters"][0]}
            await teacher.request("change_study", study=saved["study"], access="class", **{"class": year})
            made, failed = await call("games/checkers/puzzles", HANGING), shipped("checkers")[0].id
            for days, work in (1, {"study": saved["study"]}), (2, {"puzzles": [made["puzzle"], failed]}):
                due_at = (datetime.now(UTC) + timedelta(days)).isoformat()
                await teacher.request("set_homework", due_at=due_at, **work, **{"class": year})
            async with Client(far.url, name="Kofi") as kofi:
                match = await teacher.create("oware", seat=0)
                other = await kofi.join(invite=match.info.invite)
                await match.until(lambda state: state.status == "playing")
                await match.move("C")
                await other.until(lambda state: state.ply == 1)
                await other.move("a")
                await other.resign()
        async with Client(far.url, card=card.card) as zoe:
            await zoe.request("try_puzzle", puzzle=made["puzzle"], moves=made["solution"])
            rating = (await zoe.request("show_solution", puzzle=failed))["rating"]
        await comment_reaches_the_pupil("Before")

        hall.stop(signal.SIGKILL)
        await until_health(http, await start("hall"), 200)
        await until_health(http, near, 200)

        [game] = (await call("records/read", await call(f"studies/{saved['study']}/export")))["games"]
        assert game["record"]["comment"] == "Before"
        assert "11-15 {Élan} 23-19 (1... 22-18)" in await call("records/write?format=pdn", game["record"])
        pupil = await comment_reaches_the_pupil("After")
        posed = await pupil.ask("open_puzzle", puzzle=made["puzzle"])
        assert (posed["attempt"]["solved"], posed["rating"]["rating"]) == (True, rating["rating"])
        assert [each["puzzle"] for each in (await pupil.ask("failed_puzzles", game="checkers"))["puzzles"]] == [failed]
        report = (await call(f"classes/{year}/homework"))["homework"]
        assert [each["work"][0]["results"] for each in report] == [["right", "wrong"], ["opened"]]
        assert (await call("games/checkers/analyse", HANGING))["lines"][0]["moves"][0] == made["solution"][0]
        while (explored := await call("games/oware/played", {"moves": []}))["indexing"]:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        assert explored["moves"] == [{"move": "C", "matches": 1, "wins": [1, 0], "draws": 0}]
