"""The cases of the HTTP routes, but for a tournament's own, which are with its commands."""

import asyncio
import json
from io import BytesIO
from pathlib import Path

import msgspec
from websockets.sync.client import connect

from bench.requests.clients import HOST, Cases, Visitor
from bench.requests.commands import LONG
from bench.requests.largest import ARCHIVED_MATCHES, CROWD, PASSWORD, Largest, played
from playhall.server.http.records.parse import ImportOptions, candidates
from playhall.server.http.register import MOST_LINKS
from playhall.server.http.review import LONGEST_REVIEW
from playhall.sheets.table import MOST_ROWS


async def pages(cases: Cases, hall: Largest) -> None:
    for path in (
        "",
        "app.js",
        "app.css",
        "locales.json",
        "version.json",
        "service-worker.en.js",
        "api/manifest.webmanifest",
        "static/main.js",
        "healthz",
    ):
        await cases.route(f"GET /{path}")
    for path in "hall", "games", "tournament-formats":
        await cases.route(f"GET /api/{path}")
    await cases.route("GET /api/lobby", f"{CROWD:,} people")
    for path in "metrics", "metrics/node", "api/hall/status":
        await cases.route(f"GET /{path}", f"{CROWD:,} people", hall.owner.token)
    await cases.route("GET /api/backup", "the whole hall", hall.owner.token)
    await cases.route("GET /api/qr.svg?link=" + "https://hall.example/".ljust(300, "x"), "the longest link")
    for classic in "false", "true":
        await cases.route(f"GET /api/games/words/reference?classic={classic}", f"{len(hall.words):,} words")
    async with cases.stopwatch.timing(await cases.cover("GET", "/ws")):
        await asyncio.to_thread(lambda: connect(f"ws://{HOST}:{cases.port}/ws", proxy=None).close())


async def archive(cases: Cases, hall: Largest) -> None:
    case, long = cases.route, f"/api/matches/{hall.archived}"
    await case(f"GET /api/matches/{hall.live.match}", f"in play, {LONG}")
    await case(f"GET {long}", f"from the archive, {LONG}")
    await case(f"GET {long}/replay", LONG)
    await case(f"GET {long}.json", LONG)
    await case("GET /api/matches?limit=100", f"{ARCHIVED_MATCHES:,} matches")
    await case("GET /api/matches.ogn?user=1&game=oware", "a seventh of the archive")
    await case("POST /api/games/oware/explore", "5,000 plies", body=json.dumps({"moves": hall.moves[:5000]}).encode())
    await case("POST /api/games/oware/played", "5,000 plies", body=json.dumps({"moves": hall.moves[:5000]}).encode())


async def engine(cases: Cases, hall: Largest) -> None:
    pair = await played(cases.hall, "Reviewed", hall.moves[:LONGEST_REVIEW])
    player = pair.first
    await player.ask("resign", match=pair.match)
    await cases.route(f"GET /api/matches/{pair.match}/review", f"{LONGEST_REVIEW:,} plies", player.token)
    line = json.dumps({"moves": hall.moves[:5000]}).encode()
    await cases.route("POST /api/games/oware/analyse", "5,000 plies", player.token, line)
    match = (await player.ask("create", game="oware", seat=0, bot=1))["match"]
    await cases.route(f"GET /api/matches/{match}/hint", token=player.token)


async def registers(cases: Cases, hall: Largest) -> None:
    token, id = hall.owner.token, (await hall.owner.ask("create_class", name="A whole school"))["class"]
    register = "\n".join(["Nom;Prénom;Né(e) le", *["DUPONT;Léa;12/03/2019"] * (MOST_ROWS - 1)]).encode()
    for path in "register", f"{id}/register":
        await cases.route(f"POST /api/classes/{path}", f"{MOST_ROWS:,} rows", token, register)
    links = json.dumps({"links": ["https://hall.example/#/card/KM7-TR4-XH9C"] * MOST_LINKS}).encode()
    await cases.route("POST /api/classes/qr-codes", f"{MOST_LINKS} cards", token, links)


async def files_and_the_host(cases: Cases, hall: Largest) -> None:
    case, token, settings = cases.route, hall.owner.token, cases.hall.runtime.settings
    host = json.loads(await asyncio.to_thread(Path(settings.data, "host.json").read_text))["key"]
    record = await case(f"GET /api/matches/{hall.live.match}.ogn", f"in play, {LONG}")
    imported = json.loads(await case("POST /api/import", LONG, token, record))["games"][0]["match"]
    await case(f"DELETE /api/matches/{imported}", LONG, token)
    await case("POST /api/records/read", LONG, token, record)
    await case("POST /api/records/write?format=ogn", LONG, token, record)
    options = ImportOptions(None, settings.upload_bytes, settings.variation_depth, None, 0)
    await case("POST /api/host/import", LONG, host, msgspec.json.encode([*candidates(BytesIO(record), options)]))
    await case("POST /api/host/bot", token=host, body=b'{"t": "create_bot", "name": "The host\'s bot"}')
    reset = {"t": "moderate", "action": "reset_password", "user": 1, "password": PASSWORD}
    await case("POST /api/host", token=host, body=json.dumps(reset).encode())
    await (veteran := Visitor(cases.hall)).ask("hello", protocol=1, name="Player 1", password=PASSWORD)
    await case("GET /api/me/export", "a third of the archive", veteran.token)
