"""A hall's owner who runs the club's events on real boards."""

import csv
import io


class Desk:
    def __init__(self, live, owner):
        self.live, self.owner = live, owner

    @classmethod
    async def of(cls, live):
        owner = await live.guest("Owner", password="a long enough password", register=True)
        await owner.request("claim_hall", key=live.owner_key)
        return cls(live, owner)

    async def members(self, **ratings):
        saved = {name: await self.owner.request("save_member", name=name, rating=own) for name, own in ratings.items()}
        return [{"name": name, "member": each["member"]} for name, each in saved.items()]

    async def event(self, entrants, name="Cup", game="oware", format="round_robin", **terms):
        cup = await self.owner.create_tournament(name, game, format, **{"real_boards": True} | terms)
        await self.owner.request("add_entrants", tournament=cup.id, entrants=entrants)
        await cup.start()
        await cup.until(lambda state: cup.boards)
        return cup

    async def duel(self, winner, loser, forfeit=False, **terms):
        cup = await self.event([winner, loser], **terms)
        await self.win(cup, 1, forfeit)
        await cup.organise("finish")
        return cup

    async def win(self, cup, entrant, forfeit=False):
        await cup.decide(1, "first" if cup.boards[1].players[0] == entrant else "second", forfeit=forfeit)

    async def send(self, method, path, data=None, by=None):
        headers = {"Authorization": f"Bearer {(by or self.owner).token}"}
        async with self.live.http.request(method, self.live.url + path, data=data, headers=headers) as response:
            is_json = response.content_type == "application/json"
            return response.status, await (response.json() if is_json else response.read())

    async def get(self, path, by=None):
        status, body = await self.send("GET", path, by=by)
        assert status == 200, body
        return body

    async def sheet(self, path):
        return list(csv.DictReader(io.StringIO((await self.get(path)).decode("utf-8-sig"))))
