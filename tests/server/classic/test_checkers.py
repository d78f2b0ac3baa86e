import re
from random import Random

import pytest

from playhall.games import load
from tests.server.classic.clients import Checkers

GAME = load("checkers-casual")


def line_of(move):
    """Square 1 is at row 7, column 6; the numbers run leftwards, and then up."""
    squares = [int(square) - 1 for square in re.split("[-x]", move)]
    return " ".join(f"{7 - each // 4} {6 + each // 4 % 2 - each % 4 * 2}" for each in squares).encode() + b"\n"


def whole_game():
    rng, state, moves = Random(3), GAME.start(), []
    while movers := GAME.to_move(state):
        legal = GAME.legal(state, movers[0])
        moves.append(rng.choice([move for move in legal if "x" in move] or legal))
        state = GAME.play(state, movers[0], moves[-1])
    return moves, GAME.outcome(state)


async def open_table(client):
    while not (matches := (await client.lobby()).matches):
        pass
    return matches[0]


@pytest.mark.parametrize("dribble", [True, False])
async def test_two_clients_play_a_whole_game(hall, dribble):
    clients, (moves, _) = await Checkers.pair(hall, dribble), whole_game()
    assert line_of("11-15") == b"5 2 4 3\n"
    for ply, move in enumerate(moves):
        await clients[ply % 2].write(line_of(move))
        assert await clients[1 - ply % 2].line() == line_of(move)
    assert [await client.rest() for client in clients] == [b"", b""]


async def test_a_whole_game_with_a_websocket_player(hall):
    classic, ama, (moves, outcome) = await Checkers.connect(hall), await hall.guest("Ama"), whole_game()
    match = await ama.join(match=(await open_table(ama)).match)
    assert await classic.colour() == (b"B", b"R")[match.seat]
    for ply, move in enumerate(moves):
        await match.until(lambda state, ply=ply: state.ply == ply)
        if ply == 4:
            for kind in "draw", "takeback":
                await match.offer(kind)
            await ama.request("ping")
            await match.until(lambda state: not state.offers)
        if ply % 2 == match.seat:
            await match.move(move)
            assert await classic.line() == line_of(move)
        else:
            await classic.write(line_of(move))
    assert await classic.rest() == b""
    _, record = await hall.get(f"/api/matches/{match.id}")
    assert [each["move"] for each in record["moves"]] == moves
    assert record["outcome"] == {"winners": list(outcome.winners), "reason": outcome.reason}


async def test_it_meets_someone_who_waits_and_accepts_a_challenge(hall):
    ama, kofi = await hall.guest("Ama"), await hall.guest("Kofi")
    waiting = await ama.quick("checkers-casual")
    first = await Checkers.connect(hall)
    assert await first.colour() == (b"B", b"R")[waiting.seat]
    await waiting.resign()
    assert await first.rest() == b""

    second = await Checkers.connect(hall)
    [host] = filter(None, (await open_table(kofi)).players)
    await kofi.challenge(host.id, "checkers-casual", seat=0)
    await (await kofi.next_match()).move("11-15")
    assert await second.colour() + await second.line() == b"B5 2 4 3\n"


@pytest.mark.parametrize(
    ("seat", "line"), [(0, b"5 2 3 4\n"), (0, b"5 3 4 4\n"), (0, b"hello\n"), (1, b"2 1 3 0\n"), (0, None)]
)
async def test_an_illegal_move_or_leaving_forfeits(hall, seat, line):
    clients, esi = await Checkers.pair(hall), await hall.guest("Esi")
    match = await esi.watch((await open_table(esi)).match)
    await clients[seat].write(line) if line else clients[seat].writer.write_eof()
    assert [await client.rest() for client in clients] == [b"", b""]
    assert (await match.until(lambda state: state.outcome)).outcome.winners == (1 - seat,)
