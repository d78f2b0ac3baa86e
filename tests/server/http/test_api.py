import re

import pytest
from yarl import URL

from playhall.client import Clock


async def test_health_and_the_list_of_games(live):
    assert (await live.get("/healthz"))[0] == 200
    status, games = await live.get("/api/games")
    oware = {
        "id": "oware",
        "name": "Oware",
        "family": "oware",
        "seats": [2],
        "options": {},
        "computer": True,
        "levels": [1, 2, 3, 4, 5],
        "review": True,
        "real_time": False,
        "needs_word_list": False,
        "slow": True,
    }
    assert (status, games[0]) == (200, oware)
    assert {"oware-simple", "checkers", "checkers-casual", "draughts"} < {game["id"] for game in games}
    families = {game["id"]: game["family"] for game in games}
    russian = next(game for game in games if game["id"] == "russian")
    assert (russian["family"], russian["labels"][21], russian["capture_mark"]) == ("draughts", "c3", ":")
    assert [families[id] for id in ("checkers", "words-strict", "swarm")] == ["draughts", "words", "swarm"]
    assert [game["id"] for game in games if not game["slow"]] == ["swarm"]


@pytest.mark.parametrize("url", [None, "http://club.test:8000"])
async def test_the_hall_gives_its_shared_address(unstarted, url):
    live = await unstarted.start(public_url=url)
    settings = {"name": None, "guests": True, "closed": False, "shared_devices": False, "children": False}
    assert await live.get("/api/hall") == (200, {"protocol": 1, "url": url} | settings)


async def test_a_record_is_served_live_and_from_the_archive(live):
    ama, kofi = await live.table(clock=Clock(60, 0.5))
    await ama.move("E")
    _, record = await live.get(f"/api/matches/{ama.id}")
    assert (record["status"], record["moves"], record["seed"]) == ("playing", [{"seat": 0, "move": "E"}], None)
    assert (record["players"][1]["name"], record["clock"]) == ("Kofi", {"base": 60, "increment": 0.5})
    await kofi.resign()
    _, finished = await live.get(f"/api/matches/{ama.id}")
    assert finished["outcome"] == {"winners": [0], "reason": "resignation"}
    assert isinstance(finished["seed"], int)
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", finished["ended_at"])
    await live.stop()
    await live.start()
    assert await live.get(f"/api/matches/{ama.id}") == (200, finished)


@pytest.mark.parametrize("id", ["nothing", "%00", "%ff", "x'%20OR%20'1'='1"])
async def test_an_unknown_match_is_404(live, id):
    status, error = await live.get(f"/api/matches/{id}")
    assert (status, error["code"]) == (404, "not_found")


async def test_a_wrong_token_is_401(live):
    ama = await live.guest("Ama")
    match = await ama.create("oware")
    assert [(await live.get(f"/api/matches/{match.id}", token))[0] for token in (ama.token, "é")] == [200, 401]


async def test_pages_have_their_types_and_a_strict_policy(live):
    for path, kind in ("/", "text/html"), ("/static/main.js", "text/javascript"):
        async with live.http.get(live.url + path) as response:
            assert (response.status, response.content_type) == (200, kind)
            assert "default-src 'self'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "path", ["/static/../__init__.py", "/static/%2e%2e/__init__.py", "/static/css", "/static/x.js"]
)
async def test_only_the_clients_files_are_served(live, path):
    async with live.http.get(URL(live.url + path, encoded=True)) as response:
        assert response.status == 404
