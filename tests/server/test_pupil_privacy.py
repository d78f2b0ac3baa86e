"""Every command, event, reply and route, for what each kind of person can learn of a pupil."""

import json
from types import SimpleNamespace
from typing import get_args

import pytest
from aiohttp import web
from msgspec import inspect

from playhall.protocol import User, events, replies
from playhall.protocol.classes import Card
from playhall.protocol.commands import AnyCommand
from playhall.protocol.values import Pupil
from playhall.puzzles import shipped
from playhall.store.database import open_folder
from tests.hall.classes.school import School
from tests.hall.rig import PASSWORD, Rig
from tests.hall.studies.desk import new_study

NAME, EXISTENCE, MATCHES = "real name", "existence", "matches"
MAY_LEARN = {
    "teacher": {NAME, EXISTENCE, MATCHES},
    "classmate": {NAME, EXISTENCE, MATCHES},
    "other pupil": set(),
    "other teacher": set(),
    "moderator": set(),
    "stranger": set(),
}
OUTSIDERS = [role for role, learns in MAY_LEARN.items() if not learns]
FOR_MODERATING = "people", "moderate", "moderation_log"
"""Through these a moderator learns that a pupil exists, under their label."""

PUPIL, CLASS, LIVE, TABLE = {"user": "$pupil"}, {"class": "$class"}, {"match": "$live"}, {"match": "$table"}
BY_LABEL, OWARE, CUP = {"name": "$label"}, {"game": "oware"}, {"tournament": "$cup"}
STUDY = {"study": "$study"}
OTHER_CLASS = {"class": "$other_class"}
EVERY_MATCH = [LIVE, TABLE, {"match": "$finished"}, {"match": "$slow"}]

# Each command, aimed at the pupil in every way that it can be. They are sent in this order.
COMMANDS = {
    "hello": [{"protocol": 1, "password": PASSWORD} | BY_LABEL],
    **{t: [{}] for t in ("ping", "lobby", "friends", "news", "read_news", "tokens", "bots", "classes", "looking")},
    **{t: [PUPIL, BY_LABEL] for t in ("profile", "friend", "unfriend", "block", "unblock", "bot_token", "delete_bot")},
    "rating_history": [PUPIL | OWARE, BY_LABEL | OWARE],
    "leaderboard": [OWARE],
    "people": [{}, {"search": "Okafor"}, {"search": "Pupil"}],
    "moderate": [PUPIL | {"action": "mute"}, PUPIL | {"action": "unmute"}],
    "moderation_log": [{}],
    **dict.fromkeys(("watch", "unwatch", "claim", "abort", "resign"), EVERY_MATCH),
    **{t: [LIVE | {"kind": "draw"}] for t in ("offer", "accept", "decline")},
    "move": [LIVE | {"n": 0, "move": "A"}],
    "admit": [LIVE | PUPIL | {"accept": True}],
    "set_spectators": [LIVE | {"spectators": "nobody"}],
    "chat": [{"text": "Hi"}, LIVE | {"text": "Hi"}],
    "challenge": [PUPIL | OWARE, PUPIL | OWARE | {"days": 1}],
    "answer": [{"challenge": "$challenge", "accept": True}],
    "withdraw": [{"challenge": "$challenge"}],
    "tournaments": [{}, {"finished": True}],
    **{t: [CUP, {"code": "$cup_code"}] for t in ("follow_tournament", "enter_tournament")},
    **{t: [CUP] for t in ("ready", "leave_tournament")},
    **{t: [CUP] for t in ("draft_round", "publish_round", "take_back_round", "tournament_log")},
    "swap_entrants": [CUP | {"entrants": [1, 2]}],
    "set_arbiter": [CUP | PUPIL],
    "organise": [CUP | {"action": "unmute"} | PUPIL],
    "move_start": [CUP | {"starts_at": "2027-01-17T15:00:00Z"}],
    "stop_repeating": [CUP],
    "post_notice": [CUP | {"text": "Lunch"}],
    "remove_notice": [CUP | {"notice": 1}],
    **{t: [CUP | {"board": 1}] for t in ("pairing_messages", "accept_time")},
    "pairing_message": [CUP | {"board": 1, "text": "Sunday?"}],
    "propose_time": [CUP | {"board": 1, "at": "2027-01-17T15:00:00Z"}],
    "change_tournament": [CUP | {"bots": False}],
    "request_bye": [CUP | {"entrant": 1, "round": 2, "worth": None}],
    "seat_latecomer": [CUP | {"entrant": 1}],
    "add_entrants": [CUP | {"entrants": [{"name": "Li"}]}],
    "check_in": [CUP | {"entrants": [1]}],
    **{t: [CUP | {"entrant": 1}] for t in ("edit_entrant", "withdraw_entrant", "bring_back")},
    "save_member": [{"name": "Li"}],
    **{t: [PUPIL | {"member": "x", "duplicate": "y"}] for t in ("link_member", "merge_members", "remove_member")},
    "set_keeper": [PUPIL],
    "members": [{}],
    "studies": [{"shelf": shelf} for shelf in ("mine", "classes", "public")],
    **{t: [STUDY] for t in ("open_study", "close_study", "change_study", "copy_study", "remove_study", "delete_study")},
    **{t: [STUDY | {"chapter": "x", "path": []}] for t in ("change_chapter", "delete_chapter", "show_chapter")},
    "edit_chapter": [STUDY | {"chapter": "x", "key": "k", "edit": {"op": "add", "path": ["A"]}}],
    "create_tournament": [OWARE | {"name": "Cup", "format": "swiss"} | CLASS],
    "join": [TABLE, {"match": "$slow"}, {"code": "$code"}, {"invite": "$invite"}, {"invite": "$slow_invite"}],
    **{t: [OWARE] for t in ("quick", "create")},
    "follow_class": [CLASS],
    "propose_pairs": [CLASS | OWARE],
    "pair_class": [CLASS | OWARE, OTHER_CLASS | OWARE | {"pairs": [["$pupil", -1]]}],
    "keep_apart": [each | {"users": ["$pupil", "$own_id"]} for each in (CLASS, OTHER_CLASS)],
    "run_lesson": [CLASS | {"action": "pause"}, OTHER_CLASS | LIVE | {"action": "end_match"}],
    **{t: [CLASS | {"name": "Week 1", "text": "because"}] for t in ("read_words", "save_words")},
    "word_lists": [CLASS],
    "delete_words": [CLASS | {"list": "none"}],
    **{t: [{"game": "oware"}] for t in ("next_puzzle", "failed_puzzles", "own_puzzles")},
    **{t: [{"puzzle": shipped("oware")[0].id}] for t in ("open_puzzle", "show_solution", "delete_puzzle")},
    "try_puzzle": [{"puzzle": shipped("oware")[0].id, "moves": shipped("oware")[0].solution[:1]}],
    "propose_puzzles": [CLASS | OWARE],
    **{
        t: [CLASS | {"homework": "none", "puzzles": ["none"], "due_at": "2027-01-17T15:00:00Z"}]
        for t in ("set_homework", "change_homework", "delete_homework", "homework")
    },
    "create_class": [{"name": "Year 5"}],
    "change_class": [CLASS | {"add_teacher": "$own_id"}],
    "add_pupils": [CLASS | {"names": ["Li"]}],
    "change_pupil": [CLASS | PUPIL | {"name": "Li"}, OTHER_CLASS | PUPIL | {"name": "Li"}],
    "merge_guest": [{"token": "guess"}],
    "move_pupils": [CLASS | {"users": ["$pupil"], "to": "$other_class"}],
    **{t: [OTHER_CLASS | {"users": ["$pupil"]}, CLASS] for t in ("new_cards", "erase_pupils")},
    "delete_class": [CLASS],
    **{t: [BY_LABEL] for t in ("set_name", "create_bot")},
    "set_bio": [{"bio": "Hi"}],
    "register": [{"password": PASSWORD}],
    "change_password": [{"old": PASSWORD, "password": PASSWORD}],
    "holiday": [{"days": 0}],
    "claim_hall": [{"key": "guess"}],
    "push_subscribe": [{"endpoint": "", "p256dh": "", "auth": ""}],
    "push_unsubscribe": [{"endpoint": ""}],
    "revoke": [{"token": ""}],
    "set_up": [{}],
    **{t: [{}] for t in ("preferences", "settings", "unfollow_class", "unfollow_tournament", "leave_lobby")},
    "delete_account": [{"password": "guess"}],
    "sign_out": [{}],
}

# What each type of event or reply has room for. One that gains a person must be moved, and shown in `staged`.
WITH_REAL_NAMES = "events.Class classes.Cards"
WITH_USERS = """
    replies.PairingMessages
    members.ListedMembers
    events.Study replies.Studies
    events.Match events.MeChanged events.Lobby events.Challenged events.ChallengeSent events.Chat events.ChatHistory
    events.News events.WatchRequest events.WatchRequestClosed events.Tournament replies.Greeted replies.Profile
    replies.Friends replies.Leaderboard replies.Bots replies.BotToken replies.Lobby replies.News replies.People
    replies.ModerationLog replies.TournamentLog replies.Tournaments classes.ClassList events.Lesson
"""
WITH_NOBODY = """
    entrants.EntrantsAdded members.MemberSaved events.Draft replies.Swapped replies.TournamentIgnoringApart
    events.Error events.State events.Declined events.Notice events.PreferencesChanged events.HallChanged
    events.SignedOut events.ChallengeClosed events.NewsRead events.NewsDropped events.WatchEnded events.HolidayChanged
    events.ClassClosed replies.Ok replies.Created replies.Joined replies.Tokens replies.RatingHistory
    replies.Challenged replies.Answered replies.Settings replies.InTournament classes.ClassCreated
    puzzles.PosedPuzzle puzzles.TriedPuzzle puzzles.ListedPuzzles
    events.ClassPaused lessons.ProposedPairs lessons.Paired word_lists.WordsRead word_lists.WordsSaved
    events.HomeworkChanged homework.ProposedPuzzles homework.HomeworkSet homework.ListedHomework
    word_lists.ListedWordLists
    events.Chapter events.ChapterEdited events.StudyShown events.StudyClosed replies.StudySaved
"""

SEARCHES = "", "?user=$pupil", "?player=$label", "?player=Okafor"
PLAIN_GETS = """
    /api/tournaments/calendar.ics /api/tournaments/{id}/calendar.ics
    / /app.js /app.css /locales.json /version.json /service-worker.{language}.js /static/{path} /healthz /ws /metrics
    /metrics/node /api/manifest.webmanifest /api/tournament-formats /api/hall /api/lobby /api/games /api/qr.svg
    /api/games/{id}/reference /api/me/export /api/tournaments/{id} /api/matches/{id} /api/matches/{id}.{format}
    /api/matches/{id}/replay /api/matches/{id}/review /api/matches/{id}/hint /api/backup
    /api/tournaments/{id}/results.csv /api/tournaments/{id}/boards.csv /api/tournaments/{id}/games
    /api/club/ratings /api/club/ratings.csv /api/club/seasons /api/club/seasons.csv /api/hall/status
"""
# Each route, with its queries. An `{id}` is tried as every match, tournament, class or game.
ROUTES = {
    **{("GET", path): [""] for path in PLAIN_GETS.split()},
    ("GET", "/api/tournaments/{id}/report.trf"): [""],
    ("GET", "/api/classes/{id}/report"): [""],
    ("GET", "/api/classes/{id}/report.csv"): [""],
    ("GET", "/api/classes/{id}/homework"): [""],
    ("GET", "/api/classes/{id}/homework.csv"): [""],
    ("GET", "/api/classes/{id}/export"): ["", "?format=ogn"],
    ("GET", "/api/studies/{id}/export"): [""],
    **{("POST", path): [""] for path in ("/api/studies", "/api/studies/{id}/chapters")},
    ("GET", "/api/matches"): SEARCHES,
    ("GET", "/api/matches.{format}"): SEARCHES,
    **{("POST", path): [""] for path in ("/api/host", "/api/host/bot", "/api/host/import", "/api/import")},
    **{("POST", f"/api/classes/{path}"): [""] for path in ("qr-codes", "register", "{id}/register")},
    ("POST", "/api/tournaments/{id}/entry-list"): [""],
    **{("POST", f"/api/records/{verb}"): [""] for verb in ("read", "write")},
    ("GET", "/api/club/members.csv"): [""],
    ("GET", "/api/puzzles"): [""],
    ("POST", "/api/games/{id}/puzzles"): [""],
    ("POST", "/api/games/{id}/analyse"): [""],
    ("POST", "/api/games/{id}/explore"): [""],
    ("POST", "/api/games/{id}/played"): [""],
    **{(method, "/api/tournaments/{id}/boards/{board}/record"): [""] for method in ("PUT", "DELETE")},
    ("DELETE", "/api/matches/{id}"): [""],
}


def staged(rig):
    """A class in the middle of everything that pupils do, while one of each kind of person looks on."""
    school = School(rig, ("Amara Okafor", "Zoë Lefèvre", "Samuel Whitlock", "Priyanka Rao"))
    other_teacher, moderator = school.new_teacher("Mr Boateng"), rig.guest("Mod").account()
    other_class, [other_pupil] = school.new_class(other_teacher, "Year 4", ["Bartholomew"])
    school.owner.ok("moderate", action="grant", user=moderator.id, role="moderator")
    amara, zoe, sam, classmate = school.pupils
    people = school.teacher, classmate, other_pupil, other_teacher, moderator, rig.guest("Yaw").account()
    for each in *people, amara, zoe, sam:
        each.leave()
        each.slow = True
        each.come_back()
        each.ok("lobby")
        each.ok("news")

    school.ok("follow_class")
    other_teacher.ok("follow_class", **{"class": other_class})
    school.ok("run_lesson", action="begin")
    zoe.ok("join", invite=amara.ok("create", game="oware", seat=0, rated=True)["invite"])
    finished = amara.match
    amara.move()
    zoe.move()
    zoe.do("resign")
    slow = amara.ok("create", game="oware", days=1, open=True)
    challenge = amara.ok("challenge", user=zoe.id, game="oware", days=2)["challenge"]
    cup = school.ok("create_tournament", name="Cup", game="oware", format="swiss", listed=True)["tournament"]
    table = sam.ok("create", game="oware", open=True)
    zoe.ok("join", invite=amara.ok("create", game="oware", seat=0)["invite"])
    rig.wait(2)
    secrets = {
        NAME: [part for each in school.pupils for part in each.real_name.split() if len(part) > 4],
        EXISTENCE: [f'{each.user["name"]}"' for each in school.pupils],
        MATCHES: [finished, amara.match, table["match"], slow["match"], cup],
    }
    values = {
        "$pupil": amara.id,
        "$label": amara.user["name"],
        "$class": school.id,
        "$other_class": other_class,
        "$live": amara.match,
        "$finished": finished,
        "$table": table["match"],
        "$code": table["code"],
        "$invite": table["invite"],
        "$slow": slow["match"],
        "$slow_invite": slow["invite"],
        "$challenge": challenge,
        "$cup": cup,
        "$study": new_study(amara).id,
        "$cup_code": school.teacher.events("tournament")[-1]["code"],
    }
    return SimpleNamespace(people=dict(zip(MAY_LEARN, people, strict=True)), secrets=secrets, values=values)


def learned(scene, text):
    return {kind for kind, secrets in scene.secrets.items() if any(secret in text for secret in secrets)}


def filled(fields, values):
    text = json.dumps(fields)
    for key, value in values.items():
        text = text.replace(f'"{key}"', json.dumps(value))
    return json.loads(text)


def test_every_command_is_listed():
    assert COMMANDS.keys() == {command.__struct_config__.tag for command in get_args(AnyCommand)}


@pytest.mark.parametrize("role", MAY_LEARN)
def test_commands_and_events(role):
    scene = staged(rig := Rig())
    viewer = scene.people[role]
    values = scene.values | {"$own_id": viewer.id}
    nobody = values | {"$pupil": 999, "$label": "Pupil #999", "$class": "none", "$cup": "none", "$cup_code": "0"}
    known = learned(scene, json.dumps(viewer.received, ensure_ascii=False))
    for t, attempts in COMMANDS.items():
        for fields in attempts:
            viewer.received.clear()
            reply = viewer.send(t, **filled(fields, values))
            assert reply.get("reason") != "malformed", (t, reply)
            rig.wait(1)
            found = learned(scene, json.dumps(viewer.received, ensure_ascii=False))
            if role == "moderator" and t in FOR_MODERATING:
                found.discard(EXISTENCE)
            elif role in OUTSIDERS and filled(fields, nobody) != filled(fields, values):
                assert reply.get("reason") == viewer.send(t, **filled(fields, nobody)).get("reason"), (t, fields)
            assert found <= MAY_LEARN[role], (t, fields)
            known |= found
    assert known == MAY_LEARN[role]


def structs_in(kind, found):
    """Those that a value of this type can hold, at any depth."""
    if isinstance(kind, inspect.StructType):
        if kind.cls not in found:
            found.add(kind.cls)
            structs_in(tuple(each.type for each in kind.fields), found)
    elif isinstance(kind, tuple):
        for each in kind:
            structs_in(each, found)
    elif isinstance(kind, inspect.Type):
        structs_in(tuple(getattr(kind, name) for name in kind.__struct_fields__), found)
    return found


def with_subclasses(kind):
    return {kind}.union(*map(with_subclasses, kind.__subclasses__()))


def test_every_event_and_reply_is_listed_by_what_it_can_hold():
    kinds = {each for each in with_subclasses(events.Event) if each.__module__.startswith("playhall.protocol")}
    assert replies.Profile in kinds
    found = {WITH_REAL_NAMES: set(), WITH_USERS: set(), WITH_NOBODY: set()}
    for kind in kinds - {events.Event}:
        held = structs_in(inspect.type_info(kind), set())
        listed = WITH_REAL_NAMES if held & {Pupil, Card} else WITH_USERS if User in held else WITH_NOBODY
        found[listed].add(f"{kind.__module__.rpartition('.')[2]}.{kind.__name__}")
    for listed, names in found.items():
        assert names == set(listed.split())


def urls(path, queries, values):
    ids = {
        "matches": [values[each["match"]] for each in EVERY_MATCH],
        "tournaments": [values["$cup"], values["$cup"] + ".csv"],
        "studies": [values["$study"]],
        "classes": [values["$class"]],
    }
    for id in next((own for word, own in ids.items() if f"/{word}/" in path), ["oware"]):
        for query in queries:
            query = query.replace("$pupil", str(values["$pupil"])).replace(
                "$label", values["$label"].replace("#", "%23")
            )
            yield path.format(path="main.js", language="fr", format="json", id=id, board=1, **{"class": id}) + query


async def test_routes(unstarted, monkeypatch):
    served, setup = set(), web.AppRunner.setup

    async def note_routes(runner):
        served.update((route.method, route.resource.canonical) for route in runner.app.router.routes())
        await setup(runner)

    monkeypatch.setattr(web.AppRunner, "setup", note_routes)
    with open_folder(unstarted.data) as engine:
        scene = staged(Rig(engine=engine))
    live = await unstarted.start()
    assert ROUTES.keys() == {route for route in served if route[0] != "HEAD"}
    await (await live.socket()).ask("hello", protocol=1, token=scene.people["classmate"].token)

    # A label ends with a quote only in JSON.
    scene.secrets[EXISTENCE] += [label.replace('"', ",") for label in scene.secrets[EXISTENCE]]
    for role, may_learn in (MAY_LEARN | {"no token": set()}).items():
        headers = {"Authorization": f"Bearer {scene.people[role].token}"} if role in scene.people else {}
        known = set()
        for (method, path), queries in ROUTES.items():
            for url in urls(path, queries, scene.values):
                async with live.http.request(method, live.url + url, headers=headers) as response:
                    found = learned(scene, (await response.read()).decode(errors="replace"))
                assert found <= may_learn, (role, url)
                if not may_learn and method == "GET" and "{id}" in path and "/games/" not in path:
                    assert response.status in (401, 404), (role, url)
                known |= found
        assert known == may_learn, role


async def test_a_pupil_neither_imports_nor_reads_imports(unstarted):
    with open_folder(unstarted.data) as engine:
        school = School(Rig(engine=engine))
        school.ok("change_class", meets_hall=True)
    live, record = await unstarted.start(), '[White "Write to me"]\n[Black "Bo"]\n[GameType "21"]\n1. 11-15 23-19 *'
    for sender, status in (school.pupils[0], 403), (school.owner, 200):
        headers = {"Authorization": f"Bearer {sender.token}"}
        async with live.http.post(f"{live.url}/api/import", data=record, headers=headers) as response:
            assert response.status == status
            await response.read()
    [imported] = (await live.get("/api/matches"))[1]["matches"]
    assert (await live.get("/api/matches", school.pupils[0].token))[1]["matches"] == []
    assert (await live.get(f"/api/matches/{imported['match']}", school.pupils[0].token))[0] == 404
