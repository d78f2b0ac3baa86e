"""Keep a hall with every kind of data, as this version writes it: `python -m tests.store.kept.make`.

Run it for each release, and never change what an earlier release left here.
"""

import asyncio
import gzip
import json
import tempfile
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from pathlib import Path
from unittest.mock import patch

from playhall.client import Client
from playhall.games import available
from playhall.hall.people.person import token_digest
from playhall.hall.storage.writes import PushSubscription
from playhall.protocol import Clock
from playhall.protocol.events import Draft, WatchRequest
from playhall.puzzles import shipped
from playhall.server.admin.bot_token import token_for_host
from playhall.server.core.clock import calendar_ms
from playhall.server.core.installed_games import installed_games
from playhall.server.explorer.counting import next_update
from playhall.server.settings import Settings
from playhall.store.backup import back_up
from playhall.store.database import open_folder
from playhall.store.writes import commit
from tests.live import LiveHall
from tests.push_service import Browser
from tests.server.http.archive.shelf import imported, store
from tests.store.kept.questions import FOLDER, FORMATS, PASSWORD, SETTINGS, answers, calendar_at, next_move

RECORDS = """
[Event "Old times"] [Date "1874.05.01"] [Black "Wyllie"] [White "Żak"] [Result "1-0"]
1. 11-15! {The "best"} 23-19 (1... 22-18) 2. 8-11 1-0

[South "Esi"] [North "Yaw"]
1. E a *
"""


class Club:
    def __init__(self, hall):
        self.hall = hall
        self.tokens, self.live, self.slow, self.tournaments = {}, {}, {}, []

    async def person(self, name, account=False, **traits):
        client = await self.hall.guest(name, **{"password": PASSWORD, "register": True} if account else {}, **traits)
        self.tokens[name] = client.token
        return client

    async def absentee(self):
        async with Client(self.hall.url, name="Absent", password=PASSWORD, register=True) as client:
            self.tokens["Absent"], self.absentee_id = client.token, client.user.id

    def subscribe_absentee(self):
        """Straight into the store, since a hall neither takes such an endpoint nor sends to it."""
        keys, token = Browser("push.invalid").subscription, token_digest(self.tokens["Absent"])
        subscription = PushSubscription(
            **keys,
            user_id=self.absentee_id,
            token=token,
            language="fr",
            hall_host="club.test",
            renewed_at=calendar_ms(),
        )
        with open_folder(self.hall.data) as engine, engine.connect() as connection:
            commit(connection, [subscription])

    def leave_one_match_uncounted(self):
        """The explorer has counted all the others."""
        with open_folder(self.hall.data) as engine:
            while update := next_update(engine, installed_games({}), 100):
                store(engine, [update])
            store(engine, [imported("uncounted", ("South", "North"), 0, "Ea", game="oware-simple")])

    async def people(self, label, count=2):
        return [await self.person(f"{label} {number}") for number in range(1, count + 1)]

    async def table(self, players, game, moves=2, **settings):
        ends = [await players[0].create(game, seat=0, **settings)]
        ends += [await player.join(invite=ends[0].info.invite) for player in players[1:]]
        await play(players, ends, moves)
        return ends

    def leave_live(self, players, ends):
        self.live[ends[0].id] = [player.user.name for player in players]

    async def games(self):
        for game in available():
            players, options = await self.people(game), {"round_ms": 2000} if game == "swarm" else None
            moves = 4 if game.startswith("words") else 2
            await (await self.table(players, game, moves, options=options))[1].resign()
            self.leave_live(players, await self.table(players, game, moves, options=options))

    async def draughts_captures(self):
        """A capture in each variant that only its own rules allow, from a position that was set up."""
        for game, position in (
            ("russian", "W:Wb6:Bc7,f6,a7"),
            ("brazilian", "W:Wb6:Bc7,e7,a7"),
            ("italian", "W:WK22,K24:B18,K10,K20,12"),
        ):
            players = await self.people(f"{game} capture")
            self.leave_live(players, await self.table(players, game, position=position))

    async def offers(self, watcher):
        """The same eventful match twice: one finished, and its rematch live."""
        players = await self.people("Offers")
        ends = await self.table(players, "checkers", clock=Clock(86_400, 5), position="B:W21,22,K30:B9,10,K1")
        for finish in True, False:
            for kind, answer in ("draw", ends[1].decline), ("takeback", ends[1].accept):
                await ends[0].offer(kind)
                await answer(kind)
            await players[0].set_spectators("ask", ends[0].id)
            asked, watching = players[0].events(), asyncio.create_task(watcher.watch(ends[0].id))
            while not isinstance(await anext(asked), WatchRequest):
                pass
            for player in players:
                await player.admit(ends[0].id, watcher.user.id)
            await watching
            await watcher.chat("Well played", ends[0].id)
            await players[0].chat("Merci, à toi", ends[0].id)
            await play(players, ends, 2)
            await ends[0].offer("draw")
            if finish:
                await ends[1].accept("draw")
                await ends[0].offer("rematch")
                await ends[1].accept("rematch")
                ends = [await player.next_match() for player in players]
                await play(players, ends, 2)
        self.leave_live(players, ends)

    async def waiting_for_the_absent(self):
        """A stored challenge, an open offer, and a slow match with a line of chat."""
        sender, opponent = [await self.hall.guest(name, slow=True) for name in ("Patient 1", "Patient 2")]
        self.tokens |= {each.user.name: each.token for each in (sender, opponent)}
        await sender.challenge(self.absentee_id, "oware", days=3, seat=1)
        await sender.create("checkers", days=7, open=True)
        ends = await self.table([sender, opponent], "oware", days=14)
        await sender.chat("Prends ton temps", ends[0].id)

    async def forfeits(self):
        for label, leavers in ("Melee", 2), ("Fray", 1):
            players = await self.people(label, 3)
            ends = await self.table(players, "swarm", 3, seats=3, options={"round_ms": 2000, "size": 14, "cells": 4})
            for end in ends[:leavers]:
                await end.resign()
        self.leave_live(players[1:], ends[1:])

    async def slow_matches(self):
        """One that is finished, one in play with chat and an offer, a word duel, and a table."""
        players = [await self.person(f"Slow {number}", account=True, slow=True) for number in (1, 2)]
        await (await self.table(players, "draughts", days=1, rated=True))[0].resign()
        ends = await self.table(players, "oware", days=3, rated=True)
        await players[0].chat("À demain", ends[0].id)
        await ends[0].offer("draw")
        duel = await self.table(players, "words", 4, days=14)
        await players[0].create("checkers", days=2, open=True)
        self.slow = {each[0].id: [player.user.name for player in players] for each in (ends, duel)}

    async def tournament(self, organiser, format, finish):
        players = await self.people(f"{format} {'old' if finish else 'new'}")
        terms = {"automatic": False, "listed": True, "first_move": 86_400}
        terms |= {"swiss": {"rounds": 1}, "arena": {"minutes": 720}}.get(format, {})
        cup = await organiser.create_tournament(f"Coupe d'été, {format}", "oware", format, **terms)
        entered = [await player.enter_tournament(cup.id) for player in players]
        await cup.start()
        for each in entered if format == "league" else ():
            await each.ready()
        ends = [await player.next_match() for player in players]
        await play(players, ends, 2)
        if finish:
            await ends[0].resign()
            await cup.organise("finish")
        else:
            self.leave_live(players, ends)
        self.tournaments.append(cup.id)

    async def scored_swiss(self, organiser):
        """On its own points and tie-breaks, with a bye taken, one to come, a forfeit and a latecomer."""
        scoring = {"points": "3-1-0", "tie_breaks": ["direct", "progressive"], "missed_rounds": "half"}
        cup = await organiser.create_tournament(
            "Saturday open", "oware", "swiss", automatic=False, listed=True, **scoring
        )
        for name in "Abena", "Kwame", "Efua", "Yaw", "Akosua":
            await cup.organise("add", name=name)
        await organiser.request("change_tournament", tournament=cup.id, rounds=3)
        for entrant, round, worth in (1, 1, "half"), (2, 2, "zero"):
            await organiser.request("request_bye", tournament=cup.id, entrant=entrant, round=round, worth=worth)
        await cup.start()
        await cup.until(lambda state: state.round == 1)
        await cup.decide(1, "first", forfeit=True)
        await cup.decide(2, "draw")
        await cup.organise("add", name="Latecomer")
        self.tournaments.append(cup.id)

    async def members(self, owner, keeper):
        """A linked member, an invited one, and a field from an entry list with one who missed the check-in."""
        lea = {"name": "Léa Dupont", "rating": 1850, "club": "Lyon", "category": "U14", "federation_id": "00123"}
        await owner.request("set_keeper", user=keeper.user.id)
        for details, account in (lea, owner), ({"name": "Ama Owusu"}, keeper):
            member = (await owner.request("save_member", **details))["member"]
            await owner.request("link_member", member=member, user=account.user.id)
        cup = await keeper.create_tournament("Saturday open", "oware", "swiss", real_boards=True, listed=True)
        field = [{"name": "Ama Owusu", "member": member}, {"name": "Yaw", "rating": 1200, "federation_id": "0042"}]
        field += [{"name": "Sam Li", "club": club, "new_member": True} for club in ("Lyon", "Paris")]
        await keeper.request("add_entrants", tournament=cup.id, entrants=field)
        await keeper.request("check_in", tournament=cup.id, entrants=[1, 3, 4])
        await cup.start()
        await cup.until(lambda state: state.round == 1)
        self.tournaments.append(cup.id)

    async def slow_league(self):
        """A double league in which one match is over, and a player of the other is on holiday."""
        players = [await self.hall.guest(name, slow=True) for name in ("Slow league 1", "Slow league 2")]
        self.tokens |= {player.user.name: player.token for player in players}
        league = await players[0].create_tournament("Winter league", "oware", "league", days=3, double=True)
        for player in players:
            await player.enter_tournament(league.id)
        await league.start()
        await league.until(lambda state: sum(board.match is not None for board in state.boards) == 2)
        await players[0].take_holiday(5)
        await players[0].slow_matches[0].resign()
        self.tournaments.append(league.id)

    async def schedule(self):
        """A weekly tournament to come, and a league with a deadline day, a notice, a message and an agreed time."""
        players = ama, kofi = [await self.hall.guest(name) for name in ("Schedule 1", "Schedule 2")]
        self.tokens |= {player.user.name: player.token for player in players}
        soon, zone = datetime.now(UTC) + timedelta(days=3), {"time_zone": "Europe/Paris"}
        weekly = await ama.create_tournament("Club night", "oware", "swiss", starts_at=soon, weekly=True, **zone)
        league = await ama.create_tournament("Sunday league", "oware", "league", deadline_day=7, **zone)
        for player in players:
            await player.enter_tournament(league.id)
        await league.start()
        await ama.request("post_notice", tournament=league.id, text="Good luck")
        await ama.request("pairing_message", tournament=league.id, board=1, text="Does this suit you?")
        await ama.request("propose_time", tournament=league.id, board=1, at=soon)
        await kofi.request("accept_time", tournament=league.id, board=1)
        self.tournaments += weekly.id, league.id

    async def real_boards(self):
        """A Swiss with an arbiter, a log, a swapped board, a corrected result and a draft of round two."""
        organiser, arbiter = await self.people("Desk")
        created = {"name": "Saturday open", "game": "draughts", "format": "swiss", "real_boards": True}
        of_event = {"tournament": (await organiser.request("create_tournament", **created))["tournament"]}
        await organiser.request("set_arbiter", user=arbiter.user.id, **of_event)
        for name in "Abena", "Bram", "Céline", "Dmitri":
            await arbiter.request("organise", action="add", name=name, **of_event)

        async def draft():
            events = arbiter.events()
            await arbiter.request("draft_round", **of_event)
            while not (isinstance(event := await anext(events), Draft) and event.pairs):
                pass
            return event.pairs

        first_table, _ = await draft()
        await arbiter.request("publish_round", **of_event)
        await arbiter.request("swap_entrants", entrants=first_table, **of_event)
        for board, result in (2, "first"), (3, "first"), (2, "draw"):
            await organiser.request("organise", action="decide", board=board, result=result, **of_event)
        await arbiter.request("swap_entrants", entrants=(await draft())[0], **of_event)
        self.tournaments.append(of_event["tournament"])

    async def club_season(self, keeper):
        """Two rated games on real boards in one season: one has its moves, and the other a member who has left."""
        names = "Abena", "Kojo", "Former"
        members = [(await keeper.request("save_member", name=name, rating=1700))["member"] for name in names]
        entrants = [{"name": name, "member": member} for name, member in zip(names, members, strict=True)]
        terms = {"real_boards": True, "rated": True, "season": "2026–27"}
        for pair in entrants[1:], entrants[:2]:
            cup = await keeper.create_tournament("Club match", "oware", "round_robin", **terms)
            await keeper.request("add_entrants", tournament=cup.id, entrants=pair)
            await cup.start()
            await cup.decide(1, "first")
            await cup.organise("finish")
            self.tournaments.append(cup.id)
        await keeper.request("remove_member", member=members[2])
        route = f"{self.hall.url}/api/tournaments/{cup.id}/boards/1/record"
        headers = {"Authorization": f"Bearer {keeper.token}"}
        await self.hall.http.put(route, data="1. E a 2. B", headers=headers, raise_for_status=True)

    async def news(self):
        """Of a match and of a challenge: all read for one person, and not for the other."""
        players = reader, other = [await self.hall.guest(name, slow=True) for name in ("News 1", "News 2")]
        self.tokens |= {each.user.name: each.token for each in players}
        await (await self.table(players, "oware", days=2))[0].resign()
        sent = await other.request("challenge", user=reader.user.id, game="oware", days=5)
        await reader.request("answer", challenge=sent["challenge"], accept=False)
        await reader.request("read_news")

    async def school(self, owner):
        """A class with two teachers, in which one pupil has taken over a guest's match and another has been erased."""
        teacher = await self.person("Ms Mensah", account=True)
        await owner.moderate("make_teacher", teacher.user.id)
        of_class = {"class": (await teacher.request("create_class", name="CE2 – Year 3"))["class"]}
        await teacher.request("change_class", add_teacher=owner.user.id, games=["oware", "words"], **of_class)
        cards = (await teacher.request("add_pupils", names=["Zoë Roy", "Li", "Leaver"], **of_class))["pupils"]
        await teacher.request("erase_pupils", users=[cards.pop()["user"]["id"]], **of_class)
        pupils = []
        for each in cards:
            token = (await (await self.hall.socket()).ask("hello", protocol=1, card=each["card"]))["token"]
            pupils.append(await self.person(each["user"]["name"], token=token))
        await (await self.table(pupils, "oware"))[0].resign()
        guest = await self.hall.guest("Zoë")
        await (await guest.create("oware", seat=0, bot=1)).resign()
        await pupils[0].request("merge_guest", token=guest.token)
        await self.puzzles(teacher, pupils)
        await self.homework(teacher, pupils[0], of_class, await self.study(teacher, of_class))
        await self.spelling_test(teacher, pupils, of_class)

    async def study(self, teacher, of_class):
        """For a class, with a chapter that has been edited since it was brought in. Its author's export shows it."""
        text = "1. 11-15 {Old Faithful} 23-19! (1... 22-18 2. 15x22) *"
        headers = {"Authorization": f"Bearer {teacher.token}"}
        async with self.hall.http.post(
            f"{self.hall.url}/api/studies?name=Openings", data=text, headers=headers
        ) as sent:
            saved = await sent.json()
        await teacher.request("change_study", study=saved["study"], access="class", **of_class)
        edit = {"op": "comment", "path": ["9-13"], "comment": "Edinburgh [%cal G22-18]"}
        await teacher.request("edit_chapter", study=saved["study"], chapter=saved["chapters"][0], key="1", edit=edit)
        return saved["study"]

    async def puzzles(self, teacher, pupils):
        """A teacher's, which one pupil solves and the other fails; and a shipped one that the teacher fails."""
        line = {"position": "1-2-0-4-0-7-1-0-0-0-1-2-16-14-S", "moves": ["D"]}
        url, headers = f"{self.hall.url}/api/games/oware/puzzles", {"Authorization": f"Bearer {teacher.token}"}
        async with self.hall.http.post(url, json=line, headers=headers) as response:
            made = await response.json()
        await pupils[0].request("try_puzzle", puzzle=made["puzzle"], moves=made["solution"][::2])
        await pupils[1].request("show_solution", puzzle=made["puzzle"])
        await teacher.request("show_solution", puzzle=(await teacher.request("next_puzzle", game="oware"))["puzzle"])

    async def homework(self, teacher, pupil, of_class, study):
        """Half done. The pupil's export has the result."""
        puzzles = [each.id for each in shipped("oware")[:2]]
        due_at = (datetime.now(UTC) + timedelta(days=7)).isoformat()
        await teacher.request("set_homework", puzzles=puzzles, due_at=due_at, **of_class)
        await teacher.request("set_homework", study=study, due_at=due_at, **of_class)
        await pupil.request("show_solution", puzzle=puzzles[0])

    async def spelling_test(self, teacher, pupils, of_class):
        """A hidden list, and a test under way with it."""
        text = "because: I ran because I was late.\nfriend\ncouldn’t\nélève"
        saved = await teacher.request("save_words", name="Week 1", text=text, accents=True, hidden=True, **of_class)
        pair = [pupil.user.id for pupil in pupils]
        paired = await teacher.request("pair_class", game="spelling", words=saved["list"], pairs=[pair], **of_class)
        ends = []
        for pupil in pupils:
            while (end := await pupil.next_match()).id not in paired["matches"]:
                pass
            ends.append(end)
        await play(pupils, ends, 2)
        self.leave_live(pupils, ends)

    async def lessons(self, teacher):
        """One that is over, and one that is paused with a match in play."""
        id = await teacher.create_class("Tuesday club")
        cards = await teacher.add_pupils(id, ["Esi", "Yaw", "Noor"])
        await teacher.request("keep_apart", users=[each.user.id for each in cards[1:]], **{"class": id})
        pupils = [await self.hall.guest(None, card=each.card) for each in cards[:2]]
        for actions in ("pause", "resume", "end"), ("pause",):
            await teacher.pair_class(id, "oware", clock=Clock(86_400))
            await play(pupils, [await pupil.next_match() for pupil in pupils], 2)
            for action in actions:
                await teacher.run_lesson(id, action)
        self.paused_lesson = {"class": id, "cards": [each.card for each in cards[:2]]}

    async def fill(self):
        owner, ama, kofi = [await self.person(name, account=True) for name in ("Owner", "Ama", "Kofi 李")]
        rude, banned, gone, waiting = await self.people("Guest", 4)
        await owner.request("claim_hall", key=self.hall.owner_key)
        await ama.set_bio("Plays <b>oware</b>\nsince '98 🌱")
        await ama.set_preferences(confirm_moves=True, play_forced_moves=True)
        await ama.friend(kofi.user.id)
        await ama.block(rude.user.id)
        self.tokens["Robo"] = (await ama.create_bot("Robo")).token
        self.tokens["Housebot"] = await asyncio.to_thread(
            token_for_host, Settings(data=str(self.hall.data)), "Housebot"
        )
        await ama.lobby()
        await ama.chat("Akwaaba! 你好")
        for loser in 0, 1:
            await (await self.table([ama, kofi], "oware", rated=True, clock=Clock(600, 2)))[loser].resign()
        self.tokens["Tin"] = (await ama.create_bot("Tin")).token
        bots = [await self.hall.guest(name, token=self.tokens[name]) for name in ("Robo", "Tin")]
        await (await self.table(bots, "oware", rated=True))[0].resign()
        self.leave_live(bots, await self.table(bots, "oware", rated=True))
        await (await self.table([gone, kofi], "oware", spectators="nobody"))[0].resign()
        await (await self.table([rude, kofi], "draughts", 0))[0].abort()
        await (await kofi.create("oware", seat=0, bot=1)).resign()
        self.leave_live([ama, kofi], await self.table([ama, kofi], "oware", rated=True, clock=Clock(86_400)))
        await waiting.create("draughts", open=True)
        await owner.moderate("abort", match=(await self.table([rude, banned], "checkers"))[0].id)
        await self.absentee()
        await gone.delete_account()
        await owner.moderate("grant", ama.user.id, role="moderator")
        await ama.moderate("mute", rude.user.id)
        await owner.moderate("ban", banned.user.id)
        await owner.moderate("free_name", banned.user.id)
        del self.tokens["Guest 2"], self.tokens["Guest 3"]
        headers = {"Authorization": f"Bearer {ama.token}"}
        await self.hall.http.post(f"{self.hall.url}/api/import", data=RECORDS, headers=headers, raise_for_status=True)
        await self.offers(owner)
        await self.news()
        for format in FORMATS:
            for finish in True, False:
                await self.tournament(owner, format, finish)
        await self.scored_swiss(ama)
        await self.slow_league()
        await self.schedule()
        await self.members(owner, ama)
        await self.real_boards()
        await self.club_season(ama)
        await self.games()
        await self.draughts_captures()
        with patch("playhall.hall.matches.match.ROUNDS_APART", 1):  # so that these battles have checkpoints
            await self.forfeits()
        await self.waiting_for_the_absent()
        await self.slow_matches()
        await self.school(owner)
        await self.lessons(owner)
        await owner.request("settings", name="Chez Ama", entry_code="sesame", push=True)


async def play(players, ends, moves):
    for _ in range(moves):
        # The hall answers in order, so by these replies everyone has the latest state.
        for player in players:
            await player.request("ping")
        mover = next(end for end in ends if end.my_turn)
        await mover.move(next_move(mover))


async def make(folder):
    async with LiveHall(folder) as hall:
        await (club := Club(await hall.start(**SETTINGS))).fill()
        await hall.stop()
    club.subscribe_absentee()
    club.leave_one_match_uncounted()
    back_up(hall.data, folder / "backup")
    kept = {"at": calendar_ms(), "tokens": club.tokens, "live": club.live, "tournaments": club.tournaments}
    kept["explorers"] = ["Housebot"]
    kept["slow"], kept["paused_lesson"] = club.slow, club.paused_lesson
    async with LiveHall(folder) as hall:
        with calendar_at(kept):
            await hall.start(**SETTINGS)
        return kept | {"answers": await answers(hall, kept)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        kept = json.dumps(asyncio.run(make(Path(folder)))).encode()
        for ending, data in ("sqlite3", Path(folder, "backup").read_bytes()), ("json", kept):
            (FOLDER / f"{version('playhall')}.{ending}.gz").write_bytes(gzip.compress(data, mtime=0))
