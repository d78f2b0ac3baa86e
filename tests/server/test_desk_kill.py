import asyncio
import re

import aiohttp
import pytest

from playhall.client import Client
from playhall.protocol.events import Draft
from tests.hall_process import HallProcess


async def drafted_pairs(client, command, tournament):
    events = client.events()
    await client.request(command, tournament=tournament)
    async with asyncio.timeout(20):
        while not (isinstance(event := await anext(events), Draft) and event.pairs):
            pass
    return event.pairs


async def kept(hall, owner, tournament):
    """The event, its log and the club's ratings."""
    async with aiohttp.ClientSession(hall.url, headers={"Authorization": f"Bearer {owner.token}"}) as http:
        routes = f"/api/tournaments/{tournament}", "/api/club/ratings"
        event, ratings = [await (await http.get(route, raise_for_status=True)).json() for route in routes]
    return event, (await owner.request("tournament_log", tournament=tournament))["entries"], ratings


@pytest.mark.slow
async def test_a_swiss_on_real_boards_comes_through_a_kill_on_postgresql(tmp_path, postgres_url):
    with HallProcess(tmp_path, env={"PLAYHALL_DATABASE": postgres_url}) as hall:
        async with Client(hall.url, name="Efua") as owner:
            await owner.request("register", password="correct horse")
            await owner.request("claim_hall", key=re.search(r"owner/(\w+)", hall.output)[1])
            names = "Abena", "Bram", "Céline", "Dmitri"
            members = {name: (await owner.request("save_member", name=name, rating=1700))["member"] for name in names}
            cup = await owner.create_tournament("Open", "draughts", "swiss", real_boards=True, rated=True, rounds=3)
            entrants = [{"name": name, "member": member} for name, member in members.items()]
            await owner.request("add_entrants", tournament=cup.id, entrants=entrants)
            await drafted_pairs(owner, "draft_round", cup.id)
            await owner.request("publish_round", tournament=cup.id)
            for board, result in (1, "first"), (2, "first"), (1, "draw"):
                await cup.decide(board, result)
            await owner.request("post_notice", tournament=cup.id, text="Déjeuner à midi")
            (first, second), other = await drafted_pairs(owner, "draft_round", cup.id)
            await owner.request("swap_entrants", tournament=cup.id, entrants=[first, second])
            event, log, _ = before = await kept(hall, owner, cup.id)
            assert {line["member"] for line in event["standings"]} == set(members.values())
            assert ([each["text"] for each in event["notices"]], log[0]["action"]) == (
                ["Déjeuner à midi"],
                "swap_entrants",
            )
            token = owner.token
            hall.kill()

        await asyncio.to_thread(hall.start)
        async with Client(hall.url, token=token) as owner:
            assert await kept(hall, owner, cup.id) == before
            await owner.request("publish_round", tournament=cup.id)
            for board in 3, 4:
                await owner.request("organise", tournament=cup.id, action="decide", board=board, result="first")
            await owner.request("organise", tournament=cup.id, action="finish")
            event, _, ratings = await kept(hall, owner, cup.id)
            assert [board["players"] for board in event["boards"][2:]] == [[second, first], list(other)]
            assert {row["name"]: row["played"] for row in ratings["rows"]} == dict.fromkeys(names, 2)
        assert not list(hall.data.glob("*.sqlite3"))
        assert "Traceback" not in hall.output
