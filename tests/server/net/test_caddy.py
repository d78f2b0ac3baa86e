"""A hall behind Caddy, with the Caddyfile that is shipped."""

import ssl

import aiohttp

from scripts.daemons import Caddy
from tests.live import Socket
from tests.needs import needs_program


async def test_a_whole_match_over_https_with_each_player_held_to_their_own_address(unstarted):
    needs_program("caddy")
    live = await unstarted.start(trusted_proxies=("127.0.0.1/32",), connections_per_address=1)

    async def arrive(address, name):
        connector = aiohttp.TCPConnector(local_addr=(address, 0), ssl=trust)
        headers = {"X-Forwarded-For": f"203.0.113.{len(name)}", "Cookie": "other=" + "x" * 20_000}
        http = await live.enter_async_context(aiohttp.ClientSession(connector=connector, headers=headers))
        async with http.get(caddy.url) as page:
            assert "<html" in await page.text()
        socket = Socket(await live.enter_async_context(http.ws_connect(f"{caddy.url}/ws", origin=caddy.url)))
        await socket.send("hello", protocol=1, name=name)
        return socket, (await socket.next()).get("reason", "ok")

    with Caddy(live.port) as caddy:
        trust = ssl.create_default_context(cafile=caddy.authority)
        ama, first = await arrive("127.0.0.2", "Ama")
        _, beside_her = await arrive("127.0.0.2", "Abena")
        kofi, elsewhere = await arrive("127.0.0.3", "Kofi")
        assert (first, beside_her, elsewhere) == ("ok", "too_many_connections", "ok")

        await ama.send("create", game="oware", seat=0)
        table = await ama.next(t="match")
        await kofi.send("join", invite=table["invite"])
        states = [await each.next(t="state", status="playing") for each in (ama, kofi)]
        while states[0]["status"] == "playing":
            state = states[seat := states[0]["ply"] % 2]
            await (ama, kofi)[seat].send("move", match=state["match"], n=state["played"][seat], move=state["legal"][0])
            states = [await each.next(t="state", ply=state["ply"] + 1) for each in (ama, kofi)]
        assert states[0]["ply"] > 10
        assert states[0]["outcome"] == states[1]["outcome"] is not None
        for each in ama, kofi:
            await each.raw.close()
