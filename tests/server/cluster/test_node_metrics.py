"""Each node's own metrics, and the limits at an edge's own port."""

import asyncio
import ssl

import pytest
from prometheus_client.parser import text_string_to_metric_families

from playhall.server.settings import Settings
from tests.live import LiveHall
from tests.server.net.raw import Raw, command
from tests.server.net.test_tls import a_class_arrives
from tests.server.test_operating import SCRAPER, certified


@pytest.fixture
async def node(nodes, tmp_path):
    from playhall.server.cluster.edge import edge_role
    from playhall.server.cluster.standby import hall_role

    async def start(role, **chosen):
        settings = Settings(role=role, port=0, compiled_engines=False, metrics_token=SCRAPER, **nodes | chosen)
        running = await stack.enter_async_context(edge_role(settings) if role == "edge" else hall_role(settings, {}))
        live = await stack.enter_async_context(LiveHall(tmp_path))
        live.url, live.port = running.url, int(running.url.rpartition(":")[2])
        return live

    async with LiveHall(tmp_path) as stack:
        yield start


async def scrape(live, token=SCRAPER, path="/metrics/node"):
    """The samples by name and labels, or the status that refuses them."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with live.http.get(live.url + path, headers=headers, ssl=False) as response:
        if response.status != 200:
            return response.status
        samples = [each for family in text_string_to_metric_families(await response.text()) for each in family.samples]
    return {" ".join([each.name.removeprefix("playhall_"), *each.labels.values()]): each.value for each in samples}


async def reaches(live, name, least=1):
    async with asyncio.timeout(30):
        while (values := await scrape(live)).get(name, 0) < least:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return values


async def test_each_node_reports_on_itself_and_only_to_the_scraper_or_the_owner(node, capsys):
    edge = await node("edge")
    assert (await scrape(edge))["edge_hall_reachable"] == 0
    assert [await scrape(edge, token) for token in (None, "wrong")] == [401, 503]
    hall = await node("hall")
    await reaches(edge, "edge_hall_reachable")
    standby = await node("hall")
    owner, guest = await edge.guest("Owner", password="correct horse", register=True), await edge.guest("Guest")
    await owner.request("claim_hall", key=capsys.readouterr().out.split("/owner/")[1].strip())

    values = [await reaches(each, "loop_delay_seconds_count") for each in (hall, standby, edge)]
    assert [("people_online" in each, "edge_sockets" in each) for each in values] == [(1, 0), (0, 0), (0, 1)]
    assert values[2]["edge_refusals_total no_hall"] == 1
    assert (await scrape(edge, owner.token))["edge_sockets"] == 2
    assert [await scrape(edge, token) for token in (None, "wrong", guest.token)] == [401, 401, 403]
    assert [await scrape(standby, token) for token in (None, "wrong", owner.token)] == [401, 503, 503]
    assert (await scrape(edge, path="/metrics"))["people_online"] == 2
    assert await scrape(standby, path="/metrics") == 503


async def test_an_edge_counts_messages_bytes_and_those_it_drops(node):
    await node("hall")
    edge, impatient = await node("edge"), await node("edge", unsent_bytes=-1)
    for each in edge, impatient:
        await reaches(each, "edge_hall_reachable")
    raw, silly = await Raw.opened(edge), command("é")
    raw.writer.write(silly * 2)
    await raw.frame(), await raw.frame()
    values = await scrape(edge)
    assert [values[f"edge_{name}_total"] for name in ("received_messages", "sent_messages", "dropped")] == [2, 2, 0]
    assert values["edge_sent_bytes_total"] > values["edge_received_bytes_total"] == 2 * len('{"t": "\\u00e9"}')
    (await Raw.opened(impatient)).writer.write(silly)
    assert (await reaches(impatient, "edge_dropped_total"))["edge_sockets"] == 0


async def test_unfinished_tls_handshakes_count_at_an_edge(node, tmp_path):
    cert, key = certified(tmp_path)
    edge = await node("edge", tls_cert=cert, tls_key=key, connections_per_address=1, hello_timeout=300)
    await scrape(edge)
    for _ in range(6):
        await Raw.connected(edge)
    assert await (await Raw.connected(edge)).reader.read() == b""
    trust = ssl.create_default_context(cafile=cert)
    reader, writer = await asyncio.open_connection("127.0.0.1", edge.port, ssl=trust, server_hostname="localhost")
    edge.callback(writer.close)
    assert b" 429 " in await reader.read()
    values = await scrape(edge)
    assert (values["edge_refusals_total tls_failed"], values["edge_refusals_total 429"]) == (1, 1)
    assert values["edge_connections"] >= 7


async def test_a_class_behind_one_address_is_let_in_at_an_edge(node, tmp_path):
    cert, key = certified(tmp_path)
    await node("hall")
    await reaches(edge := await node("edge", tls_cert=cert, tls_key=key), "edge_hall_reachable")
    await a_class_arrives(edge, cert)
