"""The cases of the club's lists, of a board's record, and of a tournament's files."""

from bench.requests.clients import Cases
from bench.requests.commands import LONG
from bench.requests.largest import Largest


async def lists_and_files(cases: Cases, hall: Largest) -> None:
    owner = hall.owner
    terms = {"game": "oware", "format": "round_robin", "real_boards": True, "rated": True, "season": "This year"}
    id = (await owner.ask("create_tournament", name="All play all", **terms))["tournament"]
    members = (await owner.ask("members"))["members"][:32]
    entrants = [{"name": each["name"], "member": each["member"]} for each in members]
    await owner.ask("add_entrants", tournament=id, entrants=entrants)
    await owner.ask("organise", tournament=id, action="start")
    await owner.ask("organise", tournament=id, action="decide", board=1, result="draw")
    record = await cases.route(f"GET /api/matches/{hall.archived}.json", LONG)
    await cases.route(f"PUT /api/tournaments/{id}/boards/1/record?anyway=1", LONG, owner.token, record)
    for file in "results.csv", "boards.csv", "games":
        await cases.route(f"GET /api/tournaments/{id}/{file}", f"{len(entrants)} entrants")
    await cases.route(f"DELETE /api/tournaments/{id}/boards/1/record", LONG, owner.token)
    await owner.ask("organise", tournament=id, action="finish")
    for name in "ratings", "ratings.csv", "seasons", "seasons.csv":
        await cases.route(f"GET /api/club/{name}", token=owner.token)
