import asyncio
import socket

import pytest

from playhall.client import Client, Refused
from playhall.client.connection import socket_url


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("club.test", "ws://club.test:8000/ws"),
        ("club.test:81", "ws://club.test:81/ws"),
        ("http://[::1]:81/#/join/x", "ws://[::1]:81/ws"),
        ("https://club.test", "wss://club.test/ws"),
    ],
)
def test_an_address_may_be_written_in_several_ways(address, url):
    assert socket_url(address) == url


async def test_no_hall_is_a_connection_error():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(ConnectionError, match="No hall answers"):
            await Client(f"127.0.0.1:{unused.getsockname()[1]}", name="Ama").__aenter__()


async def test_a_refusal_carries_its_code_and_reason(live):
    ama, _ = await live.table()
    with pytest.raises(Refused) as name:
        await live.guest("ama")
    with pytest.raises(Refused) as move:
        await ama.move("a")
    assert (name.value.code, move.value.code, move.value.reason) == ("name_taken", "illegal_move", "not_your_pit")


async def test_a_token_finds_the_unfinished_match(live):
    ama = await live.guest("Ama")
    match = await ama.create("oware")
    async with Client(live.url, token=ama.token) as again:
        assert (again.user, [each.id for each in again.matches]) == (ama.user, [match.id])


async def test_a_take_back_a_draw_and_a_rematch(live):
    ama, kofi = await live.guest("Ama"), await live.guest("Kofi")
    first = await ama.create("oware", seat=0)
    second = await kofi.join(code=first.info.code)
    await first.move("A")
    for kind in "takeback", "draw", "rematch":
        await first.offer(kind)
        await second.accept(kind)
    rematch = await ama.next_match()
    assert (first.moves, first.state.outcome.reason) == ([], "agreement")
    assert (rematch.seat, rematch.info.rematch_of) == (1, first.id)


async def test_a_move_made_while_the_hall_is_down_is_played_when_it_returns(live):
    ama, kofi = await live.table()
    watched = await (await live.guest("Esi")).watch(ama.id)
    await live.stop()
    move = asyncio.create_task(ama.move("E"))
    await live.start()
    await move
    for match in kofi, watched:
        await match.until(lambda state: state.ply == 1)
        assert match.moves == ama.moves


async def test_a_finished_match_can_be_opened(live):
    ama, _ = await live.table()
    await ama.abort()
    assert (await (await live.guest("Esi")).watch(ama.id)).state.outcome.reason == "aborted"


async def test_waiting_ends_with_an_error_if_the_hall_no_longer_knows_us(live, tmp_path):
    ama, _ = await live.table()
    await live.stop()
    await live.start(data=str(tmp_path / "fresh"))
    with pytest.raises(Refused, match="does not know that token"):
        await ama.until(lambda state: state.ply)
