"""What is asked of a kept hall: by the version that made it, and again by every later one."""

import asyncio
from contextlib import contextmanager
from pathlib import Path
from typing import get_args
from unittest.mock import patch

from playhall.games import load
from playhall.protocol.tournaments import Format

FOLDER = Path(__file__).parent
FORMATS = get_args(Format)
PASSWORD = "correct horse"
SETTINGS = {"no_limits_from": ("127.0.0.0/8",), "commands_per_second": 10_000, "grace": 3600}

_PASSING = {"wait", "next_round_in", "ends_in", "pairing_closes_in"}
"""Fields that count down."""


@contextmanager
def calendar_at(kept):
    """So that no sign-in, name or deadline runs out as the years pass, and nobody is given up on by a slow machine."""
    with (
        patch("playhall.server.core.runtime.calendar_ms", lambda: kept["at"]),
        patch("playhall.hall.people.presence.RETURN_SECONDS", 3600),
    ):
        yield


async def answers(hall, kept):
    found = {}

    async def get(path, name):
        status, found[f"{path} as {name}"] = await hall.get(path, kept["tokens"][name])
        assert status == 200, (path, name)
        return found[f"{path} as {name}"]

    for name in kept["tokens"]:
        await get("/api/me/export", name)
    for id, names in kept["live"].items():
        await get(f"/api/matches/{id}", names[0])
    for id in kept["tournaments"]:
        await get(f"/api/tournaments/{id}", "Owner")
    for match in (await get("/api/matches?limit=100", "Owner"))["matches"]:
        await get(f"/api/matches/{match['match']}/replay", "Owner")
    for path in "/api/matches.json?imported=true", "/api/matches?player=wyllie&result=won", "/api/matches?user=3":
        await get(path, "Kofi 李")

    for name in kept.get("explorers", ()):
        async with asyncio.timeout(60):
            headers = {"Authorization": f"Bearer {kept['tokens'][name]}"}
            while found.get(key := f"explorer as {name}", {}).get("indexing", True):
                async with hall.http.post(f"{hall.url}/api/games/oware/played", headers=headers) as response:
                    response.raise_for_status()
                    found[key] = await response.json()
                await asyncio.sleep(0.02)

    owner = await hall.guest("Owner", password=PASSWORD)
    for command, fields in {
        "settings": {},
        "people": {},
        "moderation_log": {},
        "tournaments": {"finished": True},
        "profile": {"name": "ama"},
        "leaderboard": {"game": "oware"},
        "rating_history": {"game": "oware", "name": "ama"},
    }.items():
        found[command] = await owner.request(command, **fields) | {"id": None}
    return found


def as_far_as(old, new):
    """The new answer without the fields that have been added since, and with the old values of those that pass."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: old[key] if key in _PASSING else as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def next_move(match):
    if match.info.game.startswith("words"):
        return ("apple", "house", "water", "table")[match.state.played[match.seat]]
    if match.info.game == "spelling":
        return ("because", "frend", "of", "?")[match.state.played[match.seat]]
    # Swarm's default is also what the hall plays for a seat that is late, so a slow machine does no harm.
    game = load(match.info.game)
    return game.default_move(game.start(), 0) if game.real_time else match.state.legal[0]
