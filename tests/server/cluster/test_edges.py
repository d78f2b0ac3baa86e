"""A hall and two edges in the test's own event loop."""

import asyncio
import io
from contextlib import AsyncExitStack

import pytest

from playhall.client import Client, Refused
from playhall.server.settings import Settings, SettingsError, check_role, load_settings
from scripts.daemons import free_port
from tests.far_player import refunded_table
from tests.live import LiveHall, eventually
from tests.server.classic.clients import WordleWar
from tests.server.http.test_status import FORWARDED, status_at


@pytest.fixture
async def cluster(nodes, tmp_path, caplog):
    from playhall.server.cluster.edge import edge_role
    from playhall.server.cluster.standby import hall_role

    async def start(database=nodes["database"], **settings):
        shared = nodes | {"database": database}
        hall = await stack.enter_async_context(
            hall_role(Settings(role="hall", port=0, compiled_engines=False, **shared | settings), {})
        )
        edges = []
        for _ in range(2):
            edge = await stack.enter_async_context(edge_role(Settings(role="edge", port=0, wordlewar_port=0, **shared)))
            edges.append(live := await stack.enter_async_context(LiveHall(tmp_path)))
            live.url, live.gateways = edge.url, edge.gateways
            while (await live.get("/healthz"))[0] != 200:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return hall, *edges

    async with AsyncExitStack() as stack:
        yield start
    assert not [
        each for each in caplog.get_records("call") if each.exc_info or each.name == "playhall.hall.core.faults"
    ]


async def test_an_edge_gets_each_event_once_and_serves_pages_records_and_classic_clients(cluster, monkeypatch):
    from playhall.server.cluster.bus import Bus

    hall, left, right = await cluster()
    with pytest.raises(ConnectionError):
        await Client(hall.url, name="Direct").__aenter__()
    ama, kofi = await left.guest("Ama"), await right.guest("Kofi")
    south = await ama.create("oware", seat=0)
    north = await kofi.join(code=south.info.code)
    watched = [await (await right.guest(f"Fan {number}")).watch(south.id) for number in range(5)]
    sent, send = [], Bus.send
    monkeypatch.setattr(Bus, "send", lambda bus, to, message: sent.append(message) or send(bus, to, message))
    await south.move("E")
    for match in north, *watched:
        await match.until(lambda state: state.ply == 1)
    assert b"".join(sent).count(b'"t":"state"') == 2

    await north.resign()
    headers = {"Authorization": f"Bearer {ama.token}"}
    async with right.http.get(f"{right.url}/api/matches/{south.id}.ogn") as response:
        assert (await response.text()).count("1. E") == 1
    record = "{" + "long " * 15_000 + "} 1. 11-15 22-18 *"
    async with right.http.post(f"{right.url}/api/import", data=record, headers=headers) as response:
        assert (await response.json())["imported"] == 1
    assert (await right.get(f"/api/matches/{south.id}/replay"))[0] == 200
    for path in "/api/manifest.webmanifest", "/service-worker.fr.js", "/version.json", "/static/icons/icon-192.png":
        async with right.http.get(right.url + path) as response:
            assert response.status == 200
    for path, status in ("/", 200), ("/api/nothing", 404), ("/metrics", 401):
        async with left.http.get(left.url + path) as response:
            assert (response.status, "Content-Security-Policy" in response.headers) == (status, True)

    classic = await WordleWar.named(left, "Esi")
    code = await classic.create()
    await classic.send("banana")
    await (await kofi.join(code=code)).move("orange")
    assert await classic.line() == "board:------:20"


async def test_an_edge_does_not_send_an_unchanged_tournament_again(cluster):
    _, edge, _ = await cluster()
    cup = await (await edge.guest("Efua")).create_tournament("Cup", "oware", "league")
    url = f"{edge.url}/api/tournaments/{cup.id}"
    async with (
        edge.http.get(url) as first,
        edge.http.get(url, headers={"If-None-Match": first.headers["ETag"]}) as again,
    ):
        assert (first.status, again.status) == (200, 304)


async def test_more_than_redis_would_hold_is_sent_at_once_and_play_goes_on(cluster, caplog):
    _, left, right = await cluster()
    south = await (await left.guest("Yaw")).create("oware", seat=0)
    north = await (await right.guest("Abena")).join(code=south.info.code)

    async def upload(edge):
        async with edge.http.post(f"{edge.url}/api/import", data=io.BytesIO(bytes(4_900_000))) as response:
            return response.status

    async def ramble(socket):
        for _ in range(8):
            await socket.send("chat", text="x" * 250_000)
        return {(await socket.next())["t"] for _ in range(8)}

    assert await asyncio.gather(*map(upload, [left, right] * 5)) == [401] * 10
    assert await asyncio.gather(*map(ramble, [await right.socket() for _ in range(25)])) == [{"error"}] * 25
    await south.move("E")
    await north.until(lambda state: state.ply == 1)
    assert "stepped down" not in caplog.text


async def test_limits_bans_and_revoked_tokens_hold_across_edges(cluster, capsys):
    _, left, right = await cluster(connections_per_address=3)
    owner = await left.guest("Owner", password="correct horse", register=True)
    await owner.request("claim_hall", key=capsys.readouterr().out.split("/owner/")[1].strip())
    status = await status_at(left, owner.token, FORWARDED)
    assert (status["edges"], status["way_in"], status["address"]) == (True, "untrusted_proxy", "127.0.0.1")
    phone, rude = await right.guest("Owner", password="correct horse"), await right.guest("Rude")
    assert (await (await left.socket()).next())["reason"] == "too_many_connections"
    await owner.revoke(next(token.id for token in await owner.tokens() if not token.current))
    await owner.moderate("ban", "Rude")
    await eventually(lambda: not phone.connected and not rude.connected)
    for edge in left, right:
        assert [(await edge.get("/api/me/export", each.token))[0] for each in (phone, rude)] == [401, 403]
    with pytest.raises(Refused, match="banned"):
        await left.guest(None, token=rude.token)


async def test_cards_work_and_guesses_are_counted_across_edges(postgres_url, cluster, capsys):
    _, left, right = await cluster(database=postgres_url, wrong_cards_per_address=4)
    teacher = await left.guest("Owner", password="correct horse", register=True)
    await teacher.request("claim_hall", key=capsys.readouterr().out.split("/owner/")[1].strip())
    id = (await teacher.request("create_class", name="Year 3"))["class"]
    [added] = (await teacher.request("add_pupils", names=["Li"], **{"class": id}))["pupils"]
    guest, pupil = await right.guest("Li"), await right.socket()
    await (await guest.create("oware", seat=0, bot=1)).resign()
    await pupil.ask("hello", protocol=1, card=added["card"])
    await pupil.ask("merge_guest", token=guest.token)
    _, export = await right.get(f"/api/classes/{id}/export", teacher.token)
    assert [match["players"][0] for match in export["matches"]] == [{"name": "Li"}]
    for edge in left, right, left, right:
        assert (await (await edge.socket()).ask("hello", protocol=1, card="C"))["reason"] == "unknown_card"
    with pytest.raises(TimeoutError):
        await asyncio.wait_for((await left.socket()).ask("hello", protocol=1, card="C"), 0.5)


async def test_a_persons_allowance_holds_across_edges(cluster, monkeypatch):
    _, left, right = await cluster(no_limits_from=("127.0.0.0/8",))
    rude, polite = await left.guest("Greedy"), await left.guest("Polite")
    with monkeypatch.context() as costly:
        costly.setattr("playhall.server.core.meter.BYTES_PER_MS", 0.001)
        assert (await left.get("/api/games", rude.token))[0] == 200
    async with right.http.get(f"{right.url}/api/games", headers={"Authorization": f"Bearer {rude.token}"}) as response:
        assert (response.status, "Retry-After" in response.headers) == (429, True)
    assert (await right.get("/api/games", polite.token))[0] == 200


async def test_a_deposed_server_commits_nothing_even_from_a_frozen_transaction(nodes, tmp_path):
    from playhall.hall.storage.writes import Account
    from playhall.store.errors import FolderInUse
    from playhall.store.lease import Deposed, Lease, leased
    from playhall.store.postgres import open_postgres
    from playhall.store.writes import commit

    with leased(nodes["database"], tmp_path) as lease, open_postgres(nodes["database"], tmp_path) as other:
        with pytest.raises(FolderInUse), leased(nodes["database"], tmp_path):
            pass
        lease.wanted = lambda: False
        with lease.engine.connect() as frozen:
            frozen.get_execution_options()["fence"](frozen.connection.cursor())
            successor = await eventually(lambda: Lease.take(other))
            frozen.invalidate()
        assert (successor.epoch, lease.certain) == (lease.epoch + 1, False)
        successor.close()
        with lease.engine.connect() as connection, pytest.raises(Deposed):
            commit(connection, [Account(999, "Ghost", "ghost")])


async def test_mistakes_are_named_and_passwords_are_not(nodes):
    from playhall.server.cluster.edge import edge_role

    mistakes = {
        "needs both": {"role": "edge", "database": nodes["database"]},
        "needs --role": nodes,
        "opened by --role edge": {"role": "hall", "awalnet_port": "0", **nodes},
        "begins postgresql://": {"database": "mysql://ama:hunter2@127.0.0.1/hall"},
        "write / as %2F": {**nodes, "role": "edge", "bus": "redis://:hunter2/x@127.0.0.1"},
        "Cannot use the bus": {**nodes, "role": "edge", "bus": f"redis://:hunter2@127.0.0.1:{free_port()}"},
    }

    async def start(options):
        check_role(settings := load_settings({"port": "0"} | options, {}))
        await edge_role(settings).__aenter__()

    for cause, options in mistakes.items():
        with pytest.raises(SettingsError, match=cause) as caught:
            await start(options)
        assert "hunter2" not in str(caught.value)


async def test_lag_is_measured_and_refunded_behind_an_edge(cluster):
    _, left, right = await cluster()
    async with refunded_table(left.url, right.url) as (far, near):
        assert near.state.quality[far.seat] < 4
