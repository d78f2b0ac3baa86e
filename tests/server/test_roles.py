"""Every command and route against every role."""

from datetime import UTC, datetime, timedelta
from typing import get_args

import pytest
from aiohttp import web

from playhall.protocol.commands import AnyCommand
from tests.hall.rig import PASSWORD, Rig

ROLES = ("stranger", "guest", "spectator", "player", "blocked", "muted", "banned", "moderator", "owner")
ONLOOKERS = "guest", "spectator", "muted", "banned"
MATCH, PLAYER, IDLE = "the match", "the other player", "someone idle"
DELETE = {"op": "delete", "path": ["A"]}
CUP = "a tournament of someone idle"

# The answer that most roles get, then those who get another. A stranger has not said hello, and someone banned has
# been refused it: unless a row names them, both are told `hello_first`.
ONLY_PLAYERS = "not_a_player"
COMMANDS = [
    ("hello", {"protocol": 1, "name": "New"}, "already_greeted", {"stranger": "ok", "banned": "ok"}),
    ("ping", {}, "ok", {"stranger": "ok", "banned": "ok"}),
    ("create", {"game": "oware"}, "ok", {"player": "in_match"}),
    ("join", {"code": "0000"}, "unknown_code", {}),
    ("join", {"match": MATCH}, "not_open", {}),
    ("move", {"match": MATCH, "n": 0, "move": "A"}, ONLY_PLAYERS, {"player": "ok"}),
    ("resign", {"match": MATCH}, ONLY_PLAYERS, {"player": "ok"}),
    ("abort", {"match": MATCH}, ONLY_PLAYERS, {"player": "ok"}),
    ("claim", {"match": MATCH}, ONLY_PLAYERS, {"player": "nobody_to_claim"}),
    ("offer", {"match": MATCH, "kind": "draw"}, ONLY_PLAYERS, {"player": "ok"}),
    ("accept", {"match": MATCH, "kind": "draw"}, ONLY_PLAYERS, {"player": "ok"}),
    ("decline", {"match": MATCH, "kind": "draw"}, ONLY_PLAYERS, {"player": "ok"}),
    ("watch", {"match": MATCH}, "ok", {"blocked": "private_match"}),
    ("unwatch", {"match": MATCH}, "ok", {}),
    ("admit", {"match": MATCH, "user": IDLE, "accept": True}, ONLY_PLAYERS, {"player": "no_request"}),
    ("set_spectators", {"spectators": "nobody"}, "ok", {}),
    ("set_spectators", {"spectators": "nobody", "match": MATCH}, ONLY_PLAYERS, {"player": "ok"}),
    ("register", {"password": PASSWORD}, "ok", {"moderator": "already_registered", "owner": "already_registered"}),
    (
        "change_password",
        {"old": PASSWORD, "password": "new password"},
        "wrong_password",
        {"moderator": "ok", "owner": "ok"},
    ),
    ("set_name", {"name": "New"}, "ok", {"muted": "muted"}),
    ("set_bio", {"bio": "Hi"}, "ok", {"muted": "muted"}),
    ("preferences", {"confirm_moves": True}, "ok", {}),
    ("push_subscribe", {"endpoint": "", "p256dh": "", "auth": ""}, "push_off", {}),
    ("push_unsubscribe", {"endpoint": ""}, "ok", {}),
    ("looking", {}, "ok", {}),
    ("tokens", {}, "ok", {}),
    ("revoke", {"token": ""}, "unknown_token_id", {}),
    ("sign_out", {}, "ok", {}),
    ("delete_account", {}, "ok", {"moderator": "wrong_password", "owner": "wrong_password"}),
    *((t, {"user": PLAYER}, "ok", {}) for t in ("profile", "friend", "unfriend", "block", "unblock")),
    *((t, {}, "ok", {}) for t in ("friends", "lobby", "leave_lobby", "news", "read_news")),
    *((t, {"game": "oware"}, "ok", {}) for t in ("leaderboard", "rating_history")),
    *((t, {"game": "oware"}, "ok", {}) for t in ("next_puzzle", "failed_puzzles", "own_puzzles")),
    *(
        (t, {"puzzle": "x", "moves": ("A",)}, "unknown_puzzle", {})
        for t in ("open_puzzle", "try_puzzle", "show_solution", "delete_puzzle")
    ),
    ("holiday", {"days": 0}, "ok", {}),
    ("create_bot", {"name": "Robo"}, "ok", {"muted": "muted"}),
    ("bots", {}, "ok", {}),
    *((t, {"user": IDLE}, "not_your_bot", {}) for t in ("bot_token", "delete_bot")),
    ("quick", {"game": "oware"}, "ok", {"player": "in_match"}),
    ("challenge", {"user": IDLE, "game": "oware"}, "ok", {"player": "in_match", "blocked": "blocked"}),
    ("answer", {"challenge": "x", "accept": True}, "unknown_challenge", {}),
    ("withdraw", {"challenge": "x"}, "unknown_challenge", {}),
    ("chat", {"text": "Hi"}, "ok", {"muted": "muted"}),
    ("chat", {"text": "Hi", "match": MATCH}, "not_watching", {"player": "ok", "spectator": "ok", "muted": "muted"}),
    ("claim_hall", {"key": "guess"}, "wrong_key", {}),
    ("people", {}, "moderators_only", {"moderator": "ok", "owner": "ok"}),
    ("moderation_log", {}, "moderators_only", {"moderator": "ok", "owner": "ok"}),
    *(
        (
            "moderate",
            {"action": action, "user": PLAYER, "new_name": "New", "password": PASSWORD},
            "moderators_only",
            {"moderator": "ok", "owner": "ok"},
        )
        for action in ("mute", "unmute", "kick", "ban", "unban", "rename", "free_name", "reset_password", "abort")
    ),
    (
        "moderate",
        {"action": "grant", "user": IDLE, "role": "owner"},
        "moderators_only",
        {"moderator": "owner_only", "owner": "ok"},
    ),
    ("create_tournament", {"name": "Cup", "game": "oware", "format": "swiss"}, "ok", {"muted": "muted"}),
    *((t, {}, "ok", {}) for t in ("tournaments", "unfollow_tournament")),
    *(
        (t, {"tournament": CUP}, "ok", {"blocked": "unknown_tournament"})
        for t in ("follow_tournament", "enter_tournament")
    ),
    *(
        (t, {"tournament": CUP}, "not_entered", {"blocked": "unknown_tournament"})
        for t in ("leave_tournament", "ready")
    ),
    *(
        (
            t,
            {"tournament": CUP, "entrants": (1, 2), "user": PLAYER},
            "organiser_only",
            {"moderator": answer, "owner": answer, "blocked": "unknown_tournament"},
        )
        for t, answer in (
            ("draft_round", "too_few_entrants"),
            ("swap_entrants", "unknown_entrant"),
            ("publish_round", "no_draft"),
            ("take_back_round", "no_round_to_take_back"),
            ("set_arbiter", "ok"),
            ("tournament_log", "ok"),
        )
    ),
    *(
        (t, {"tournament": CUP} | fields, "organiser_only", {"blocked": "unknown_tournament"} | officials)
        for t, fields, officials in (
            ("move_start", {"starts_at": "2020-01-01T00:00:00Z"}, {"moderator": "time_past", "owner": "time_past"}),
            ("stop_repeating", {}, {"moderator": "ok", "owner": "ok"}),
            ("post_notice", {"text": "Lunch"}, {"moderator": "ok", "owner": "ok"}),
            ("remove_notice", {"notice": 1}, {"moderator": "unknown_notice", "owner": "unknown_notice"}),
        )
    ),
    *(
        (t, {"tournament": CUP, "board": 1} | fields, "unknown_board", {"blocked": "unknown_tournament"})
        for t, fields in (
            ("pairing_messages", {}),
            ("pairing_message", {"text": "Sunday?"}),
            ("propose_time", {"at": "2027-01-17T15:00:00Z"}),
            ("accept_time", {}),
        )
    ),
    (
        "organise",
        {"tournament": CUP, "action": "finish"},
        "organiser_only",
        {"moderator": "ok", "owner": "ok", "blocked": "unknown_tournament"},
    ),
    *(
        (
            t,
            {"tournament": CUP, "entrant": 99, "round": 1, "worth": "half"},
            "organiser_only",
            {"moderator": answer, "owner": answer, "blocked": "unknown_tournament"},
        )
        for t, answer in [
            ("change_tournament", "ok"),
            ("request_bye", "unknown_entrant"),
            ("seat_latecomer", "unknown_entrant"),
        ]
    ),
    *(
        ("moderate", {"action": action, "user": IDLE}, "moderators_only", {"moderator": "owner_only", "owner": "ok"})
        for action in ("make_teacher", "end_teacher")
    ),
    *(
        (
            t,
            {"tournament": CUP} | fields,
            "organiser_only",
            {"moderator": answer, "owner": answer, "blocked": "unknown_tournament"},
        )
        for t, fields, answer in (
            ("add_entrants", {"entrants": [{"name": "Sam"}]}, "ok"),
            ("check_in", {"entrants": (99,)}, "unknown_entrant"),
            *((t, {"entrant": 99}, "unknown_entrant") for t in ("edit_entrant", "withdraw_entrant", "bring_back")),
        )
    ),
    *((t, {}, "ok", {}) for t in ("studies", "close_study")),
    # What a study's author and its readers are told is in tests/hall/studies.
    *((t, {"study": "x"}, "unknown_study", {}) for t in ("open_study", "change_study", "copy_study", "delete_study")),
    *(
        (t, {"study": "x", "chapter": "y", "path": ()}, "unknown_study", {})
        for t in ("change_chapter", "delete_chapter", "show_chapter")
    ),
    ("edit_chapter", {"study": "x", "chapter": "y", "key": "k", "edit": DELETE}, "unknown_study", {}),
    ("remove_study", {"study": "x"}, "moderators_only", dict.fromkeys(("moderator", "owner"), "unknown_study")),
    ("members", {}, "ok", {}),
    ("save_member", {"name": "Sam"}, "keepers_only", {"moderator": "ok", "owner": "ok"}),
    *(
        (t, {"member": "x", "duplicate": "y"}, "keepers_only", dict.fromkeys(("moderator", "owner"), "unknown_member"))
        for t in ("link_member", "merge_members", "remove_member")
    ),
    ("set_keeper", {"user": IDLE, "keeper": False}, "moderators_only", {"moderator": "ok", "owner": "ok"}),
    ("create_class", {"name": "Year 3"}, "teachers_only", {"owner": "ok"}),
    *((t, {}, "ok", {}) for t in ("classes", "unfollow_class")),
    # What a class's own teacher and its pupils are told is in tests/hall/classes.
    *(
        (t, {"class": "x", "user": IDLE, "name": "Sam", "to": "y"}, "unknown_class", {})
        for t in ("follow_class", "change_class", "delete_class", "new_cards", "change_pupil", "erase_pupils")
    ),
    *(
        (t, {"class": "x", "name": "Week 1", "text": "of", "list": "y"}, "unknown_class", {})
        for t in ("read_words", "save_words", "word_lists", "delete_words")
    ),
    *(
        (t, {"class": "x", "game": "oware", "homework": "y", "due_at": "2027-01-17T15:00:00Z"}, "unknown_class", {})
        for t in ("propose_puzzles", "set_homework", "change_homework", "delete_homework", "homework")
    ),
    ("add_pupils", {"class": "x", "names": ("Sam",)}, "unknown_class", {}),
    ("move_pupils", {"class": "x", "users": (1,), "to": "y"}, "unknown_class", {}),
    ("merge_guest", {"token": "guess"}, "pupils_only", {}),
    ("propose_pairs", {"class": "x", "game": "oware"}, "unknown_class", {}),
    ("pair_class", {"class": "x", "game": "oware"}, "unknown_class", {}),
    ("keep_apart", {"class": "x", "users": (1, 2)}, "unknown_class", {}),
    ("run_lesson", {"class": "x", "action": "pause"}, "unknown_class", {}),
    ("settings", {"children": True}, "owner_only", {"owner": "ok"}),
    ("set_up", {"audience": "school"}, "owner_only", {"owner": "ok"}),
]

# The status that most roles get, then those who get another. Someone banned gets 403 wherever a token is looked at.
ROUTES = [
    ("GET", "/", 200, {}),
    ("GET", "/app.js", 200, {}),
    ("GET", "/app.css", 200, {}),
    ("GET", "/locales.json", 200, {}),
    ("GET", "/version.json", 200, {}),
    ("GET", "/service-worker.{language}.js", 200, {}),
    ("GET", "/api/manifest.webmanifest", 200, {}),
    ("GET", "/api/tournament-formats", 200, {}),
    ("GET", "/static/{path}", 200, {}),
    ("GET", "/healthz", 200, {}),
    ("GET", "/ws", 400, {}),
    ("GET", "/api/hall", 200, {}),
    ("GET", "/api/lobby", 200, {}),
    ("GET", "/api/games", 200, {}),
    ("GET", "/api/puzzles", 200, {}),
    ("POST", "/api/games/{id}/puzzles", 403, {"stranger": 401, "owner": 400}),
    ("GET", "/api/games/{id}/reference", 200, {}),
    ("GET", "/api/matches/{id}", 200, {"blocked": 404, "banned": 403}),
    ("GET", "/api/matches", 200, {"banned": 403}),
    ("GET", "/api/matches/{id}/replay", 400, {"blocked": 404, "banned": 403}),
    ("POST", "/api/games/{id}/explore", 400, {"banned": 403}),
    ("POST", "/api/games/{id}/analyse", 400, {"stranger": 401, "banned": 403}),
    ("POST", "/api/games/{id}/played", 400, {"banned": 403}),
    ("GET", "/api/matches/{id}/review", 403, {"stranger": 401, "blocked": 404}),
    ("GET", "/api/matches/{id}/hint", 403, {"stranger": 401, "blocked": 404, "player": 200}),
    ("GET", "/api/tournaments/{id}", 200, {"blocked": 404, "banned": 403}),
    ("GET", "/api/tournaments/calendar.ics", 200, {"banned": 403}),
    ("GET", "/api/tournaments/{id}/calendar.ics", 200, {"blocked": 404, "banned": 403}),
    ("GET", "/api/tournaments/{id}/report.trf", 404, {"banned": 403}),
    ("GET", "/api/tournaments/{id}/results.csv", 200, {"blocked": 404, "banned": 403}),
    ("GET", "/api/tournaments/{id}/boards.csv", 200, {"blocked": 404, "banned": 403}),
    ("GET", "/api/tournaments/{id}/games", 200, {"blocked": 404, "banned": 403}),
    *(
        (method, "/api/tournaments/{id}/boards/{board}/record", 404, {"stranger": 401} | dict.fromkeys(ONLOOKERS, 403))
        for method in ("PUT", "DELETE")
    ),
    *(
        ("GET", f"/api/club/{name}", 403, {"stranger": 401, "moderator": 200, "owner": 200})
        for name in ("ratings", "ratings.csv", "seasons", "seasons.csv")
    ),
    ("GET", "/api/qr.svg", 400, {}),
    ("GET", "/api/me/export", 200, {"stranger": 401, "banned": 403}),
    (
        "POST",
        "/api/tournaments/{id}/entry-list",
        403,
        {"stranger": 401, "blocked": 404, "player": 400, "moderator": 400, "owner": 400},
    ),
    ("GET", "/api/club/members.csv", 403, {"stranger": 401, "moderator": 200, "owner": 200}),
    ("POST", "/api/classes/register", 403, {"stranger": 401, "owner": 400}),
    ("POST", "/api/classes/{id}/register", 404, {"stranger": 401, "banned": 403}),
    ("POST", "/api/classes/qr-codes", 403, {"stranger": 401, "owner": 400}),
    ("GET", "/api/classes/{id}/report", 404, {"stranger": 401, "banned": 403}),
    ("GET", "/api/classes/{id}/report.csv", 404, {"stranger": 401, "banned": 403}),
    ("GET", "/api/classes/{id}/homework", 404, {"stranger": 401, "banned": 403}),
    ("GET", "/api/classes/{id}/homework.csv", 404, {"stranger": 401, "banned": 403}),
    ("GET", "/api/classes/{id}/export", 404, {"stranger": 401, "banned": 403}),
    ("POST", "/api/studies", 400, {"stranger": 401, "banned": 403}),
    ("POST", "/api/studies/{id}/chapters", 404, {"stranger": 401, "banned": 403}),
    ("GET", "/api/studies/{id}/export", 404, {"banned": 403}),
    ("GET", "/api/backup", 403, {"stranger": 401, "owner": 200}),
    ("GET", "/api/hall/status", 403, {"stranger": 401, "owner": 200}),
    ("GET", "/metrics", 403, {"stranger": 401, "owner": 200}),
    ("GET", "/metrics/node", 403, {"stranger": 401, "owner": 200}),
    ("POST", "/api/host", 401, {}),
    ("POST", "/api/host/bot", 401, {}),
    ("POST", "/api/host/import", 401, {}),
    ("GET", "/api/matches/{id}.{format}", 200, {"blocked": 404, "banned": 403}),
    ("GET", "/api/matches.{format}", 200, {"banned": 403}),
    ("POST", "/api/records/read", 400, {"banned": 403}),
    ("POST", "/api/records/write", 400, {"banned": 403}),
    ("POST", "/api/import", 400, {"stranger": 401, "muted": 403, "banned": 403}),
    ("DELETE", "/api/matches/{id}", 403, {"stranger": 401, "blocked": 404}),
]


def test_the_table_has_every_command():
    assert {row[0] for row in COMMANDS} == {command.__struct_config__.tag for command in get_args(AnyCommand)}


def staged(role):
    rig = Rig()
    owner, idle, (player, other) = rig.owner(), rig.guest("Idle").account(), rig.table()
    other.do("offer", kind="draw")
    actor = {"owner": owner, "player": player, "stranger": rig.stranger()}.get(role) or rig.guest(role)
    if role == "spectator":
        actor.ok("watch", match=player.match)
    elif role == "blocked":
        for blocker in other, idle:
            blocker.ok("block", user=actor.id)
    elif role == "moderator":
        owner.ok("moderate", action="grant", user=actor.account().id, role=role)
    elif role in ("muted", "banned"):
        owner.ok("moderate", action={"muted": "mute", "banned": "ban"}[role], user=actor.id)
    if role == "banned":
        assert actor.come_back()["reason"] == "banned"
    cup = idle.ok("create_tournament", name="Cup", game="oware", format="swiss")["tournament"]
    return actor, {CUP: cup, MATCH: player.match, PLAYER: other.id, IDLE: idle.id}


@pytest.mark.parametrize("role", ROLES)
def test_commands(role):
    actor = None
    for t, fields, usual, others in COMMANDS:
        # A refusal changes nothing, which `refused` checks, so only a command that is carried out needs a new hall.
        if actor is None:
            actor, names = staged(role)
        given = {
            field: value if isinstance(value, list | dict) else names.get(value, value)
            for field, value in fields.items()
        }
        expected = others.get(role, "hello_first" if role in ("stranger", "banned") else usual)
        if expected == "ok":
            actor.ok(t, **given)
            actor = None
        else:
            assert actor.refused(t, **given)[1] == expected, (t, fields)


async def test_routes(unstarted, monkeypatch):
    served, setup = set(), web.AppRunner.setup

    async def note_routes(runner):
        served.update((route.method, route.resource.canonical) for route in runner.app.router.routes())
        await setup(runner)

    monkeypatch.setattr(web.AppRunner, "setup", note_routes)
    live = await unstarted.start()
    assert {(method, path) for method, path, *_ in ROUTES} == {route for route in served if route[0] != "HEAD"}

    people = {
        role: await live.guest(role, password=PASSWORD if role in ROLES[-2:] else None, register=role in ROLES[-2:])
        for role in ROLES[1:]
    }
    owner = people["owner"]
    await owner.request("claim_hall", key=live.owner_key)
    await owner.moderate("grant", "moderator", role="moderator")
    await owner.moderate("mute", "muted")
    await owner.moderate("ban", "banned")
    await people["player"].block("blocked")
    match = await people["player"].create("oware", seat=0, bot=1)
    await people["spectator"].watch(match.id)
    cup = await people["player"].create_tournament(
        "Cup", "oware", "swiss", starts_at=datetime.now(UTC) + timedelta(days=1)
    )
    for method, path, usual, others in ROUTES:
        path = path.replace("tournaments/{id}", f"tournaments/{cup.id}")
        url = live.url + path.format(
            path="main.js", board=1, language="fr", format="ogn", id=match.id if "matches" in path else "words"
        )
        for role in ROLES:
            headers = {"Authorization": f"Bearer {people[role].token}"} if role in people else {}
            async with live.http.request(method, url, headers=headers) as response:
                assert response.status == others.get(role, usual), (path, role)
