import asyncio
import csv
import io
from contextlib import AsyncExitStack, suppress
from random import Random

import pytest
from aiohttp import ClientSession

from playhall.client import Client, Refused
from playhall.server.workers import pairing, qr_codes
from playhall.server.workers.process import Worker
from tests.hall_process import HallProcess

NEAR_THE_END = 6
"""A bot resigns after this many moves of its own, if it moved second or its entry's number is a multiple of three."""


async def play(tournament, rng, acknowledged):
    async for match in tournament.matches():
        async for state in match.turns():
            if state.played[match.seat] >= NEAR_THE_END and (match.seat or tournament.me.entrant % 3 == 0):
                # A kill may come before or after the resignation is stored.
                with suppress(ConnectionError, Refused):
                    await match.resign()
                    await match.until(lambda state: state.outcome)
            else:
                await match.move(rng.choice(state.legal))
        acknowledged[match.id] = match.state.outcome.winners


@pytest.mark.slow
async def test_a_swiss_of_32_bots_runs_to_its_end_through_kills(tmp_path):
    async with AsyncExitStack() as stack:
        hall = stack.enter_context(HallProcess(tmp_path))
        teacher = await stack.enter_async_context(Client(hall.url, name="Teacher"))
        cup = await teacher.create_tournament("Bots", "oware", "swiss", rounds=5, rest=0, rated=True, bots=True)
        outcomes, players = {}, []
        for number in range(32):
            async with Client(hall.url, name=f"Pupil {number}") as pupil:
                token = (await pupil.create_bot(f"Bot {number}")).token
            bot = await stack.enter_async_context(Client(hall.url, token=token))
            players.append(play(await bot.enter_tournament(cup.state.code), Random(number), outcomes))
        playing = asyncio.gather(*players)
        stack.callback(playing.cancel)
        await cup.start()

        published = {}
        for moment in lambda: len(outcomes) >= 20, lambda: len(outcomes) >= 48:
            await teacher.until(lambda moment=moment: moment() or playing.done())
            hall.kill()
            assert not cup.over
            published |= {number: board.players for number, board in cup.boards.items()}
            await asyncio.to_thread(hall.start)
        await playing
        await cup.until(lambda state: state.status == "finished")

        boards = cup.boards.values()
        assert published.items() <= {number: board.players for number, board in cup.boards.items()}.items()
        assert len({frozenset(board.players) for board in boards}) == len(boards) == len(outcomes) == 80
        results = {(0,): "first", (1,): "second", (): "draw"}
        assert all((each.result, each.reason) == (results[outcomes[each.match]], "played") for each in boards)
        assert sum(line.points for line in cup.state.standings) == 80
        for line in cup.state.standings:
            assert (await teacher.profile(line.user.id)).ratings["oware"].played == 5
        assert "Traceback" not in hall.output


async def test_a_league_by_the_python_client(live):
    ama, kofi, watcher = [await live.guest(name) for name in ("Ama", "Kofi", "Esi")]
    league = await ama.create_tournament("League", "oware", "league", double=True)
    entries = [await each.enter_tournament(f"{live.url}/#/tournament/{league.id}") for each in (ama, kofi)]
    followed = await watcher.follow_tournament(league.id)
    assert (kofi.tournaments, watcher.tournaments) == ([entries[1]], [])
    await live.stop()
    await live.start()
    await league.start()
    await asyncio.gather(*(play(each, Random(1), {}) for each in entries))
    await followed.until(lambda state: state.status == "finished")
    assert [board.reason for board in followed.boards.values()] == ["played", "played"]
    assert [each.name for each in (await kofi.list_tournaments(finished=True)).tournaments] == ["League"]
    assert [len(each["boards"]) for each in (await kofi.get("/api/me/export"))["tournaments"]] == [2]


async def test_the_formats_are_listed_with_the_traits_that_their_events_have(live):
    _, formats = await live.get("/api/tournament-formats")
    assert list(formats) == ["swiss", "round_robin", "knockout", "league", "arena"]
    cup = await (await live.guest("Ama")).create_tournament("Cup", "oware", "knockout")
    traits = (await live.get(f"/api/tournaments/{cup.id}"))[1]["traits"]
    assert traits == formats["knockout"]
    assert (traits["settings"], traits["bracket"], traits["draws"]) == (["automatic", "rest"], True, False)


async def test_standings_are_safe_in_a_spreadsheet(live):
    cup = await (await live.guest("Ama")).create_tournament("Cup", "oware", "round_robin")
    for name in "=1+1", "a;@b", '-"Zoë", Jr', "Anne-Marie":
        await cup.organise("add", name=name)
    await cup.start()
    await cup.decide(1, "draw")
    async with live.http.get(f"{live.url}/api/tournaments/{cup.id}.csv") as response:
        assert response.content_type == "text/csv"
        body = await response.read()
    assert body.startswith(b"\xef\xbb\xbfrank,name,points,won,drawn,lost,direct,sonneborn_berger,wins,seed,status\r\n")
    rows = list(csv.reader(io.StringIO(body.decode())))[1:]
    assert [row[:3] for row in rows] == [
        ["1", "a;'@b", "0.5"],
        ["1", '\'-"Zoë", Jr', "0.5"],
        ["3", "'=1+1", "0"],
        ["3", "Anne-Marie", "0"],
    ]
    assert (await live.get("/api/tournaments/n%00pe.csv"))[0] == 404


async def test_a_tournament_is_sent_again_only_once_it_has_changed(live):
    cup = await (await live.guest("Ama")).create_tournament("Cup", "oware", "league")

    async def ask(etag):
        async with live.http.get(f"{live.url}/api/tournaments/{cup.id}", headers={"If-None-Match": etag}) as response:
            return response.status, response.headers["ETag"]

    _, etag = await ask('"other"')
    assert await ask(etag) == (304, etag)
    await cup.organise("add", name="Kofi")
    assert (await ask(etag))[0] == 200


@pytest.fixture
def one_kept(monkeypatch):
    monkeypatch.setattr(qr_codes, "MOST_KEPT", 1)


async def test_a_qr_code_is_drawn_once_for_all_who_ask_while_it_is_kept(one_kept, live, monkeypatch):
    run, drawn = Worker.run, []

    async def counted(worker, link):
        drawn.append(link)
        return await run(worker, link)

    async def ask(link):
        async with live.http.get(f"{live.url}/api/qr.svg", params={"link": link}) as response:
            return await response.read()

    monkeypatch.setattr(Worker, "run", counted)
    first, second = f"{live.url}/a", f"{live.url}/b"
    (image,) = set(await asyncio.gather(*(ask(first) for _ in range(5))))
    assert b"<svg" in image
    assert await ask(second) != image == await ask(first)
    assert drawn == [first, second, first]


async def test_a_pairing_that_fails_is_made_again_without_py4swiss(live, monkeypatch):
    run, tries = pairing.Worker.run, []

    async def fail_with_py4swiss(worker, request):
        tries.append(dutch := worker._handler.keywords["dutch"])
        return await run(worker, "not a request" if dutch else request)

    monkeypatch.setattr(pairing.Worker, "run", fail_with_py4swiss)
    cup = await (await live.guest("Ama")).create_tournament("Cup", "oware", "swiss")
    for name in "ABC":
        await cup.organise("add", name=name)
    await cup.start()
    await cup.until(lambda state: state.round == 1)
    assert (len(tries), [board.players for board in cup.boards.values()]) == (2, [(1, 2), (3, None)])


async def test_a_round_robin_is_saved_as_a_trf_once_it_has_begun(live):
    organiser = await live.guest("Ama")
    cup = await organiser.create_tournament("Open", "oware", "round_robin", points="2-1-0")
    for name in "Kofi", "Éloïse":
        await cup.organise("add", name=name)
    async with ClientSession(live.url) as http:
        path = f"/api/tournaments/{cup.id}/report.trf"
        assert (await http.get(path)).status == 404
        await cup.start()
        await cup.until(lambda state: state.round == 1)
        await cup.decide(1, "second")
        response = await http.get(path)
        assert response.headers["Content-Disposition"] == f'attachment; filename="report-{cup.id}.trf"'
        row = (await response.text()).splitlines()[-1]
    assert (row[14:47].strip(), row[80:]) == ("Eloise", " 2.0    1     1 b 1")
