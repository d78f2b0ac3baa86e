"""Every command and route, given values that are right, nearly right and absurd."""

import json
import logging
from collections import defaultdict
from contextlib import ExitStack
from random import Random
from typing import get_args
from urllib.parse import quote

import pytest
from msgspec import inspect, structs
from yarl import URL

from playhall.protocol.archive import Search
from playhall.protocol.commands import AnyCommand
from playhall.puzzles import shipped
from playhall.server.admin.host import _host_key
from playhall.server.settings import Settings
from playhall.store.postgres import connected
from tests.hall.rig import PASSWORD, Rig, installed
from tests.hall.studies.desk import new_study
from tests.server.test_roles import ROUTES

TEXTS = [
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "é" * 300,
    "../..",
    "%",
    "' OR 1=1 --",
    "<b>",
    "\x1b[2J",
    "\r\nX: y",
    "１２",
    "-1",
]
NUMBERS = [0, 1, 2, 3, 4, 5, -1, 60, 2**31, 2**63 - 1, 2**63, -(2**63) - 1, 10**400, 0.5, 1e-320, 1e308]
ODDITIES = [None, True, [], {}, [[]], {"base": None}, *TEXTS, *NUMBERS]
MOVES = ["A", "E", "a", "f", "11-15", "22-18", "32-28", "apple", "3 3"]
POSITIONS = ["0-0-0-0-0-1-1-0-0-0-0-0-23-23-S", "B:W18:B15", "W:W:B"]


class Fuzzer:
    """Draws on the ids and codes that the hall has given out, so that commands get past the first check."""

    def __init__(self, seed):
        self.rng = Random(seed)
        self.known = {"game": list(installed()), "move": MOVES, "position": POSITIONS, "name": ["Ama", "Robo", "New"]}
        self.known |= {"password": [PASSWORD], "old": [PASSWORD], "puzzle": [shipped("oware")[0].id]}

    def learn(self, message):
        for name in message.keys() & {"match", "code", "invite", "challenge", "tournament", "class", "list"}:
            if isinstance(message[name], str) and message["t"] != "error":
                self.known[name] = [*self.known.get(name, ())[-2:], message[name]]

    def fields(self, struct):
        wanted = [each for each in struct.fields if each.name != "id" and (each.required or self.rng.random() < 0.3)]
        return {each.encode_name: self.value(each.type, each.encode_name) for each in wanted}

    def value(self, kind, name):
        rng = self.rng
        if rng.random() < 0.05:
            return rng.choice(ODDITIES)
        match kind:
            case inspect.UnionType():
                return self.value(rng.choice([each for each in kind.types if each != inspect.NoneType()]), name)
            case inspect.StructType():
                return self.fields(kind)
            case inspect.LiteralType():
                return rng.choice(kind.values)
            case inspect.ListType():
                return [self.value(kind.item_type, name) for _ in range(rng.randrange(4))]
            case inspect.TupleType():
                return [self.value(each, name) for each in kind.item_types]
            case inspect.DictType():
                return {rng.choice(["size", "classic", "x"]): rng.choice(ODDITIES)} if rng.random() < 0.3 else {}
            case inspect.BoolType():
                return rng.random() < 0.5
            case inspect.StrType():
                return rng.choice(self.known[name] if name in self.known and rng.random() < 0.85 else TEXTS)
        return rng.choice(NUMBERS[:6] if rng.random() < 0.8 else NUMBERS)


def new_postgres(request):
    request.addfinalizer((stack := ExitStack()).close)
    return stack.enter_context(connected(stack.enter_context(request.getfixturevalue("databases").new())))


@pytest.mark.parametrize(("seed", "on_postgres"), [(0, False), (1, False), (2, False), (3, True)])
def test_commands(seed, on_postgres, request, caplog):
    fuzzer, commands, carried_out = Fuzzer(seed), inspect.multi_type_info(get_args(AnyCommand)), set()
    for _ in range(4):
        rig = Rig(seed=seed, engine=new_postgres(request) if on_postgres else None)
        people = [rig.owner(), *rig.table(), rig.guest("Esi").account(), rig.guest("Yaw")]
        cup = people[0].ok("create_tournament", name="Cup", game="oware", format="swiss")["tournament"]
        for arbiter, name in zip(people[1:], ("Abena", "Bram", "Chloé", "Dmitri"), strict=True):
            people[0].ok("set_arbiter", tournament=cup, user=arbiter.id)
            arbiter.ok("organise", tournament=cup, action="add", name=name)
        fuzzer.known["tournament"] = [cup]
        of_class = {"class": people[0].ok("create_class", name="Year 3")["class"]}
        people[0].ok("save_words", name="Week 1", text="of, off", **of_class)
        desk = new_study(people[0], "1. 11-15 23-19 *")
        fuzzer.known |= {"study": [desk.id], "chapter": desk.chapters}
        for step in range(450):
            actor, command = fuzzer.rng.choice(people), fuzzer.rng.choice(commands)
            if actor.connection is None and actor.come_back()["t"] == "error":
                actor.leave()
                continue
            for message in actor.received[-5:]:
                fuzzer.learn(message)
            rig.wait(0)  # What the last command left due must not be blamed on this one.
            fields, changes = fuzzer.fields(command), rig.changes()
            # Its snapshots may be of any match, which the rig's visitor does not expect.
            actor.info = None
            reply = actor.send(command.tag, **fields) or {"t": "later"}
            if reply["t"] == "ok":
                carried_out.add(command.tag)
            elif reply["t"] == "error":
                assert (rig.changes(), reply["code"] != "unavailable") == (changes, True), (command.tag, fields, reply)
            if step % 25 == 0:
                rig.wait(fuzzer.rng.choice([1, 40, 130]))
        rig.restart()
    assert [each.getMessage() for each in caplog.records if each.levelno >= logging.ERROR] == []
    assert len(carried_out) > len(commands) / 2


async def test_routes(database_url, unstarted, caplog):
    live = await unstarted.start(database=database_url)
    rng, statuses = Random(1), set()
    owner = await live.guest("Owner", password=PASSWORD, register=True)
    await owner.request("claim_hall", key=live.owner_key)
    cup = (await owner.request("create_tournament", name="Cup", game="oware", format="swiss"))["tournament"]
    finished, _ = await live.table(position=POSITIONS[0])
    await finished.move("F")
    going_on = await owner.create("oware", seat=0, bot=1)
    keys = [
        owner.token,
        (await live.guest("Member")).token,
        _host_key(Settings(data=str(live.data), database=database_url)).key,
        "",
        "é",
        None,
    ]
    ids = [finished.id, going_on.id, cup, f"{cup}.csv", *installed()]
    names = [each.name for each in structs.fields(Search)] + ["start", "link", "game", "classic"]
    words = [*TEXTS, *map(str, NUMBERS), "oware", "Ama", "won", "true", "2026-01-01", "9999-12-31", "0001-01-01"]
    bodies = [b"", b"\xff\xfe", b"{", b"[" * 5000, b"1. 11-15 *", b'{"t": "moderate", "action": "ban", "user": 1e99}']
    bodies += [json.dumps({name: odd}).encode() for name in ("position", "moves", "name") for odd in ODDITIES]
    bodies += [json.dumps({"moves": [odd]}).encode() for odd in ODDITIES]

    def text(choices):
        return quote(rng.choice(choices), safe="", errors="surrogatepass")

    for method, path, *_ in ROUTES * 30:
        id = text(ids if rng.random() < 0.7 else words)
        query = "&".join(f"{rng.choice(names)}={text(words)}" for _ in range(rng.randrange(3)))
        parts = defaultdict(lambda: text(words), id=id, format=rng.choice(["pdn", "ogn", "json", "x"]))
        url = path.format_map(parts) + f"?{query}"
        headers = {} if (key := rng.choice(keys)) is None else {"Authorization": f"Bearer {key}"}
        body, before = rng.choice(bodies) if method != "GET" else None, live.dump()
        async with live.http.request(method, URL(live.url + url, encoded=True), headers=headers, data=body) as response:
            await response.read()
        statuses.add(response.status)
        assert response.status < 500, (method, url, body)
        assert response.status < 400 or live.dump() == before, (method, url, body)
    assert statuses >= {200, 400, 401, 403, 404}
    assert [each.getMessage() for each in caplog.records if each.levelno >= logging.ERROR] == []
