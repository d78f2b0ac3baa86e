"""The cases of entering the largest field, in a club with the longest list of members."""

from bench.requests.clients import Cases, Message
from bench.requests.largest import Largest
from playhall.hall.club.members import MOST_MEMBERS
from playhall.hall.tournaments.entrants import MOST_LATECOMERS


def _person(number: int) -> Message:
    return {"name": f"Léa Dupont {number}", "rating": 1000 + number, "club": "Lyon", "federation_id": f"{number:06}"}


async def with_members(cases: Cases, hall: Largest) -> None:
    case, owner, most = cases.command, hall.owner, cases.hall.runtime.settings.tournament_size
    club, size, early = f"{MOST_MEMBERS:,} members", f"{most} entrants", most - MOST_LATECOMERS
    ids = [(await owner.ask("save_member", **_person(n)))["member"] for n in range(1, MOST_MEMBERS)]
    await case(owner, "save_member", club, **_person(MOST_MEMBERS))
    await case(owner, "members", club, search="lea dupont")
    await case(owner, "link_member", club, member=ids[0], user=owner.id)
    await case(owner, "set_keeper", user=owner.id)
    await cases.route("GET /api/club/members.csv", club, owner.token)
    created = await owner.ask("create_tournament", name="Open", game="oware", format="swiss", real_boards=True)
    cup: Message = {"tournament": created["tournament"]}
    sheet = "\n".join(["Name;Licence", *(f"Léa Dupont;{n:06}" for n in range(most))]).encode()
    await cases.route(f"POST /api/tournaments/{cup['tournament']}/entry-list", f"{size}, {club}", owner.token, sheet)
    field = [_person(n) | {"member": id} for n, id in enumerate(ids[:most], 1)]
    added = await case(owner, "add_entrants", size, entrants=field[:early], **cup)
    await case(owner, "check_in", size, entrants=added["entrants"], **cup)
    await case(owner, "edit_entrant", size, entrant=1, rating=3000, **cup)
    for t in "withdraw_entrant", "bring_back":
        await case(owner, t, size, entrant=1, **cup)
    await owner.ask("organise", action="start", **cup)
    await case(owner, "add_entrants", f"{MOST_LATECOMERS} latecomers", entrants=field[early:], **cup)
    await case(owner, "merge_members", club, member=ids[-1], duplicate=ids[1])
    await case(owner, "remove_member", club, member=ids[2], erase=True)
    await owner.ask("organise", action="finish", **cup)
