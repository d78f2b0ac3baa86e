"""The cases of an arbiter's work on the rounds of a full Swiss."""

import asyncio

from bench.requests.clients import Cases, guest
from bench.requests.largest import Largest

ROUNDS = 9


async def at_the_desk(cases: Cases, hall: Largest) -> None:
    case, organiser = cases.command, await guest(cases.hall, "Desk organiser")
    entrants = cases.hall.runtime.settings.tournament_size
    size = f"round {ROUNDS} of a Swiss of {entrants}"
    settings = {"name": "Open", "game": "oware", "format": "swiss", "rounds": ROUNDS, "real_boards": True}
    id = (await organiser.ask("create_tournament", **settings))["tournament"]
    for number in range(entrants):
        await organiser.ask("organise", tournament=id, action="add", name=f"Entrant {number}")

    async def await_draft() -> None:
        """A swap is refused until the draft has its pairs."""
        for _ in range(600):
            try:
                await organiser.ask("swap_entrants", tournament=id, entrants=[1, 2])
            except AssertionError:
                await asyncio.sleep(0.05)
            else:
                return

    for round in range(ROUNDS - 1):
        await organiser.ask("draft_round", tournament=id)
        await await_draft()
        await organiser.ask("publish_round", tournament=id)
        for table in range(1, entrants // 2 + 1):
            board = round * (entrants // 2) + table
            await organiser.ask("organise", tournament=id, action="decide", board=board, result="first")
    cases.aftermath = 0.6
    await case(organiser, "set_arbiter", size, tournament=id, user=hall.idle[0].id)
    await case(organiser, "draft_round", size, tournament=id)
    await await_draft()
    await case(organiser, "swap_entrants", f"a draft of {size}", tournament=id, entrants=[3, 4])
    await case(organiser, "publish_round", size, tournament=id)
    await case(organiser, "swap_entrants", size, tournament=id, entrants=[3, 4])
    await case(organiser, "take_back_round", size, tournament=id)
    await case(organiser, "tournament_log", size, tournament=id)
    await organiser.ask("organise", tournament=id, action="finish")
