"""The cases of the commands, in an order in which each leaves the hall ready for the next."""

import asyncio
from datetime import UTC, datetime, timedelta
from random import Random

from bench.requests.clients import Cases, Message, Visitor, guest
from bench.requests.largest import CROWD, LONGEST, PASSWORD, Largest, seated
from playhall.games.swarm.drawing import LARGEST_TEAM, LONGEST_SIDE
from playhall.hall.push.keys import new_keys
from playhall.hall.social.lobby import SLOWEST_REFRESH_MS

LONG = f"{LONGEST:,} plies"
SWARM: Message = {"game": "swarm", "seats": 4, "options": {"size": 40, "cells": 24, "walls": 30}}
SWISS = 128
PAIRING_SECONDS = 60
LEAGUE = 64


async def in_a_long_match(cases: Cases, hall: Largest) -> None:
    case, first, second, match = cases.command, hall.live.first, hall.live.second, hall.live.match
    n, spectator = LONGEST // 2, hall.idle[0]
    await case(first, "move", LONG, match=match, n=n, move=hall.moves[LONGEST])
    await case(first, "move", f"the first of {LONG}, spelled anew", match=match, n=0, move=f" {hall.moves[0]}")
    await case(first, "move", f"stale, {LONG}", refusal="stale", match=match, n=n - 1, move="?")
    await case(first, "move", "60 KB of text", refusal="not_your_turn", match=match, n=n + 1, move="é" * 30_000)
    await case(spectator, "watch", LONG, match=match)
    await case(first, "offer", LONG, match=match, kind="draw")
    await case(second, "decline", LONG, match=match, kind="draw")
    await case(first, "offer", LONG, match=match, kind="takeback")
    await case(second, "accept", f"a take-back, {LONG}", match=match, kind="takeback")
    await case(Visitor(cases.hall), "hello", f"a player, {LONG}", protocol=1, token=first.token)
    await case(spectator, "unwatch", match=match)
    await case(spectator, "watch", f"from the archive, {LONG}", match=hall.archived)
    await case(first, "set_spectators", LONG, match=match, spectators="ask")
    spectator.post("watch", match=match)
    for player in first, second:
        await case(player, "admit", LONG, match=match, user=spectator.id, accept=True)
    await case(first, "resign", LONG, match=match)


async def meeting(cases: Cases, hall: Largest) -> None:
    case, (ama, kofi, esi, yaw) = cases.command, hall.idle[1:5]
    await case(ama, "ping")
    table = await case(ama, "create", "the largest Swarm", **SWARM)
    for player in kofi, esi, yaw:
        await case(player, "join", "the largest Swarm", invite=table["invite"])
    await case(ama, "abort", "the largest Swarm", match=table["match"])
    table = await case(ama, "create", "the largest Swarm position", game="swarm", position=_swarm_position())
    await ama.ask("resign", match=table["match"])
    await case(
        ama, "create", "a position of 60 KB", refusal="bad_setup", game="draughts", position="W:W" + "1," * 30_000
    )
    table = await case(ama, "quick", "the largest Swarm", **SWARM)
    await ama.ask("resign", match=table["match"])
    challenge = await case(ama, "challenge", user=kofi.id, game="draughts")
    await case(ama, "withdraw", challenge=challenge["challenge"])
    challenge = await ama.ask("challenge", user=kofi.id, game="draughts")
    match = (await case(kofi, "answer", challenge=challenge["challenge"], accept=True))["match"]
    await ama.ask("abort", match=match)


async def word_duels(cases: Cases, hall: Largest) -> None:
    secret = next(word for word in hall.words if len(word) == 5)
    for classic in False, True:
        duel = await seated(hall.idle[5], hall.idle[6], "words-strict", options={"classic": classic})
        for n, player in (0, duel.first), (0, duel.second), (1, duel.first):
            await cases.command(player, "move", f"{len(hall.words):,} words", match=duel.match, n=n, move=secret)
        await duel.second.ask("resign", match=duel.match)


async def claiming(cases: Cases, hall: Largest) -> None:
    pair = await seated(hall.idle[7], hall.idle[8])
    await pair.first.ask("sign_out")
    await asyncio.sleep(2 * cases.hall.runtime.settings.grace)
    await cases.command(pair.second, "claim", match=pair.match)


async def accounts(cases: Cases, hall: Largest) -> None:
    case, owner, other, settings = cases.command, hall.owner, hall.idle[9], cases.hall.runtime.settings
    full = f"{settings.list_length} friends and blocks"
    await case(owner, "claim_hall", key=cases.hall.runtime.dispatcher.queries.owner_key)
    await case(Visitor(cases.hall), "hello", "a new name", protocol=1, name="é" * settings.name_length)
    await case(Visitor(cases.hall), "hello", "a name of 60 KB", refusal="name_too_long", protocol=1, name="é" * 30_000)
    await case(Visitor(cases.hall), "hello", full, protocol=1, name="Owner", password=PASSWORD)
    await case(owner, "set_bio", bio="\n".join(["é" * settings.bio_line_length] * settings.bio_lines))
    await case(owner, "preferences", confirm_moves=True)
    tokens = (await case(owner, "tokens"))["tokens"]
    await case(owner, "revoke", token=next(each["id"] for each in tokens if not each["current"]))
    await case(owner, "change_password", old=PASSWORD, password=PASSWORD * 2)
    for relation in "friend", "unfriend", "block", "unblock":
        await case(owner, relation, full, user=other.id)
    await case(owner, "friends", full)
    await case(owner, "news")
    await case(owner, "read_news")
    await case(owner, "holiday", days=1)
    await case(owner, "profile", "a third of the archive", user=1)
    await case(owner, "leaderboard", game="oware")
    await case(owner, "rating_history", user=owner.id, game="oware")
    for n in range(settings.bots_per_person):
        bot = (await case(owner, "create_bot", name=f"Bot {n}"))["user"]["id"]
    await case(owner, "bots")
    await case(owner, "bot_token", user=bot)
    await case(owner, "delete_bot", user=bot)
    await case(owner, "people", search="guest")
    for each in hall.idle[:60]:
        await owner.ask("moderate", action="unmute", user=each.id)
    await case(owner, "moderation_log")
    await case(owner, "set_up", f"{CROWD:,} people", name="A large hall", audience="friends", entry="anyone")
    await case(owner, "settings", f"{CROWD:,} people", name="The largest hall")
    await case(owner, "settings", "push turned on", push=True)
    # Nothing is sent to this endpoint: the owner is looking for as long as it is subscribed.
    await case(owner, "looking")
    endpoint = "https://fcm.googleapis.com/" + "e" * 2000
    await case(owner, "push_subscribe", endpoint=endpoint, p256dh=new_keys(Random(0)).public, auth="A" * 22)
    await case(owner, "push_unsubscribe", endpoint=endpoint)
    await owner.ask("settings", push=False)
    await case(other, "register", password=PASSWORD)
    await case(other, "delete_account", password=PASSWORD)
    await case(await guest(cases.hall, "Leaver"), "sign_out")


async def in_a_full_lobby(cases: Cases, hall: Largest) -> None:
    """The lobby's refresh would fall into other cases' time, so everyone leaves it again."""
    case, owner, readers = cases.command, hall.owner, hall.idle[10:]
    full = f"{len(readers):,} in the lobby"
    for reader in readers:
        await reader.ask("lobby")
    await case(readers[0], "lobby", full)
    await case(owner, "chat", full, text="é" * cases.hall.runtime.settings.chat_length)
    await case(owner, "set_name", full, name="Proprietor")
    await readers[0].ask("chat", text="Hello")
    await case(owner, "moderate", f"a mute, {full}", action="mute", user=readers[0].id)
    for reader in readers[: cases.hall.runtime.settings.list_length]:
        hall.live.second.post("block", user=reader.id)
    await hall.live.second.ask("create", game="oware", open=True)
    async with cases.stopwatch.timing(f"the lobby's refresh: {full}, half of them blocked by a host"):
        await asyncio.sleep(SLOWEST_REFRESH_MS / 2000)
    for pair in hall.pairs:
        pair.first.post("set_spectators", match=pair.match, spectators="nobody")
        await pair.first.ask("lobby")
    async with cases.stopwatch.timing(f"the lobby's refresh: and {len(hall.pairs)} more, each in a private match"):
        await asyncio.sleep(SLOWEST_REFRESH_MS / 1500)
    await case(readers[0], "leave_lobby", full)
    for reader in readers + [pair.first for pair in hall.pairs]:
        await reader.ask("leave_lobby")


async def in_a_league(cases: Cases, hall: Largest) -> None:
    case, owner, entrants = cases.command, hall.owner, hall.idle[100 : 100 + LEAGUE]
    size = f"a double league of {LEAGUE}"
    created = await case(owner, "create_tournament", name="League", game="oware", format="league", double=True)
    league = created["tournament"]
    for entrant in entrants[1:]:
        await entrant.ask("enter_tournament", tournament=league)
    # A tournament gathers its changes before it tells of them.
    cases.aftermath = 0.6
    await case(entrants[0], "enter_tournament", size, tournament=league)
    await case(owner, "organise", f"the start of {size}", tournament=league, action="start")
    await case(owner, "organise", f"a result in {size}", tournament=league, action="decide", board=1, result="draw")
    await case(entrants[1], "ready", size, tournament=league)
    await _schedule(cases, owner, entrants, league, size)
    await case(hall.idle[0], "follow_tournament", size, tournament=league)
    await case(hall.idle[0], "unfollow_tournament", size)
    await case(Visitor(cases.hall), "hello", f"the organiser of {size}", protocol=1, token=owner.token)
    await case(owner, "tournaments")
    await cases.route(f"GET /api/tournaments/{league}", size)
    await cases.route(f"GET /api/tournaments/{league}.csv", f"{size} as CSV")
    await cases.route(f"GET /api/tournaments/{league}/report.trf", size)
    await case(owner, "change_tournament", f"the points of {size}", tournament=league, points="2-1-0")
    await case(entrants[2], "leave_tournament", size, tournament=league)
    await case(owner, "organise", f"the end of {size}", tournament=league, action="finish")


async def in_a_swiss(cases: Cases, hall: Largest) -> None:
    case, owner, size = cases.command, hall.owner, f"a Swiss of {SWISS}"
    created = await owner.ask("create_tournament", name="Swiss", game="oware", format="swiss", rounds=30)
    swiss = {"tournament": created["tournament"]}
    for number in range(1, SWISS):
        await owner.ask("organise", **swiss, action="add", name=f"Player {number}")
    await owner.ask("organise", **swiss, action="start")
    for _ in range(PAIRING_SECONDS):
        await asyncio.sleep(1)
        if b'"boards":[]' not in await cases.route(f"GET /api/tournaments/{created['tournament']}", size):
            break
    await owner.ask("organise", **swiss, action="add", name="Latecomer")
    await case(owner, "seat_latecomer", size, **swiss, entrant=SWISS)
    await case(owner, "request_bye", size, **swiss, entrant=1, round=2, worth="half")
    await owner.ask("organise", **swiss, action="finish")


def _swarm_position() -> str:
    rows = ["." * LONGEST_SIDE] * LONGEST_SIDE
    for team, first_row in ("1", 0), ("2", LONGEST_SIDE - 2):
        rows[first_row : first_row + 2] = [(team * (LARGEST_TEAM // 2)).ljust(LONGEST_SIDE, ".")] * 2
    return "/".join(rows)


async def _schedule(cases: Cases, owner: Visitor, entrants: list[Visitor], league: str, size: str) -> None:
    case, tomorrow = cases.command, (datetime.now(UTC) + timedelta(days=1)).isoformat()
    await case(owner, "post_notice", size, tournament=league, text="x" * 500)
    await case(owner, "remove_notice", size, tournament=league, notice=1)
    # The second board of the first round.
    first, second = entrants[-2], entrants[3]
    place: Message = {"tournament": league, "board": 2}
    await case(first, "pairing_message", size, text="x" * 500, **place)
    await case(first, "propose_time", size, at=tomorrow, **place)
    await case(second, "accept_time", size, **place)
    await case(second, "pairing_messages", size, **place)
    settings = {"name": "Club night", "game": "oware", "format": "swiss", "listed": True}
    weekly = (await owner.ask("create_tournament", starts_at=tomorrow, weekly=True, **settings))["tournament"]
    await cases.route("GET /api/tournaments/calendar.ics")
    await cases.route(f"GET /api/tournaments/{weekly}/calendar.ics")
    await case(owner, "move_start", tournament=weekly, starts_at=tomorrow)
    await case(owner, "stop_repeating", tournament=weekly)
    await owner.ask("organise", tournament=weekly, action="finish")
