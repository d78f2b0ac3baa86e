import asyncio
from contextlib import AsyncExitStack

import pytest

from playhall.client import Client
from tests.hall_process import HallProcess


@pytest.mark.slow
async def test_three_wins_running_score_eight_through_a_kill(tmp_path):
    async with AsyncExitStack() as stack:
        hall = stack.enter_context(HallProcess(tmp_path))
        ama, kofi = [await stack.enter_async_context(Client(hall.url, name=name)) for name in ("Ama", "Kofi")]
        arena = await ama.create_tournament("Club night", "oware", "arena", minutes=10)
        for player in ama, kofi:
            await player.enter_tournament(arena.id)
        await arena.start()

        for game in range(3):
            ends = [await player.next_match() for player in (ama, kofi)]
            for end in sorted(ends, key=lambda end: end.seat):
                state = await end.until(lambda state, end=end: end.seat in state.to_move)
                await end.move(state.legal[0])
            if game == 2:
                left = (await arena.until(lambda state: len(state.boards) == 3)).ends_in
                hall.kill()
                await asyncio.to_thread(hall.start)
            await ends[1].resign()
            await arena.until(lambda state, game=game: state.standings[0].won == game + 1)

        assert (arena.me.points, arena.me.run, arena.me.streak) == (8, (2, 2, 4), True)
        assert arena.state.ends_in <= left + 1_000 < 600_000
        assert "Traceback" not in hall.output
