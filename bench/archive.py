"""What an archive page and a profile cost with 100,000 stored matches, and with ten times as many.

    python -m bench.archive [--matches 100000] [--rounds 40]

Two halls are served side by side and asked in turn, over loopback. A figure is the median CPU time of server and client
together. The halls take about 1 GB in a temporary folder, and the run fails if any ratio is over 1.5.
"""

import argparse
import asyncio
import sys
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from pathlib import Path

import aiohttp

from bench.growth import compare
from playhall.client import Client
from playhall.server.app import running
from playhall.server.settings import Settings
from playhall.store.database import open_folder

FIRST_MS, APART_MS = 1_600_000_000_000, 60_000

# Player 1 is in a third of all matches. So is Player 2, who lets nobody watch. One match in 1,001 is drawn.
FILL = f"""
CREATE TEMP TABLE made AS
WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < :matches)
SELECT printf('%08x%04x', n * 2654435761 % 4294967296, n % 65536) AS id, {FIRST_MS} + n * {APART_MS} AS at,
    CASE WHEN n % 7 < 3 THEN 'oware' WHEN n % 7 < 5 THEN 'checkers' WHEN n % 7 < 6 THEN 'draughts' ELSE 'words' END
        AS game,
    CASE n % 3 WHEN 2 THEN 3 + n % 499 ELSE 1 + n % 3 END AS first, 502 + n % 499 AS second,
    CASE WHEN n % 1001 THEN n % 2 END AS winner, CASE WHEN n % 1001 THEN 'resignation' ELSE 'agreement' END AS reason,
    CASE n % 3 WHEN 1 THEN 'nobody' ELSE 'anyone' END AS rule
FROM numbers ORDER BY id;

INSERT INTO users (id, name, name_key, role, bio, spectators, muted, barred_until, left_at)
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000)
SELECT n, 'Player ' || n, 'player ' || n, 'member', '', 'anyone', 0, 0, 0 FROM numbers;

INSERT INTO archive (id, game, ended_at, reason, entries)
SELECT id, game, at, reason, printf(
    '[["open",{{"game":"%s","seats":2,"spectators":"%s"}},0,""],' ||
    '["seat",0,%d,%d],["seat",1,%d,%d],["end",[%s],"%s",%d,null]]',
    game, rule, first, at, second, at, winner, reason, at) FROM made;

INSERT INTO summaries (match_id, plies, entries) SELECT id, 0, entries FROM archive;

INSERT INTO seats (match_id, seat, player, won)
SELECT id, seat, CASE seat WHEN 0 THEN first ELSE second END, winner IS seat
FROM made CROSS JOIN (SELECT 0 AS seat UNION ALL SELECT 1);

INSERT INTO listings (whose, game, result, ended_at, match_id)
SELECT CASE holder WHEN 0 THEN 'hall' WHEN 1 THEN 'user:' || first ELSE 'user:' || second END, game,
    CASE WHEN winner IS NULL THEN 'drawn' WHEN winner = (holder = 2) THEN 'won' ELSE 'lost' END, at, id
FROM made CROSS JOIN (SELECT 0 AS holder UNION ALL SELECT 1 UNION ALL SELECT 2) ORDER BY 1, 2, 3, 4;

INSERT INTO shelves (whose, game, result, matches) SELECT whose, game, result, count(*) FROM listings GROUP BY 1, 2, 3
"""

Case = Callable[[], Awaitable[None]]


def fill(folder: Path, matches: int) -> None:
    with open_folder(folder) as engine, engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA cache_size = -200000")
        for statement in FILL.split(";"):
            connection.exec_driver_sql(statement.replace(":matches", str(matches)))


def cases(url: str, http: aiohttp.ClientSession, client: Client, matches: int) -> dict[str, Case]:
    def page(expected: int, **query: str | int) -> Case:
        async def ask() -> None:
            async with http.get(f"{url}/api/matches", params=query, raise_for_status=True) as response:
                assert len((await response.json())["matches"]) == expected, query

        return ask

    def profile(user: int, recent: int) -> Case:
        async def ask() -> None:
            assert (await client.profile(user)).played >= matches // 3
            await page(recent, user=user, limit=5)()

        return ask

    early = datetime.fromtimestamp((FIRST_MS + matches // 10 * APART_MS) / 1000, UTC).date().isoformat()
    return {
        "the latest matches": page(25),
        "a page nine tenths of the way back": page(25, until=early),
        "a busy player": page(25, player="Player 1"),
        "a busy player's rare draws at one game": page(25, player="Player 1", game="oware", result="drawn"),
        "an occasional player": page(25, player="Player 600"),
        "a search that finds nothing": page(0, player="Player 1", game="words", result="drawn"),
        "a busy player's profile": profile(1, 5),
        "the same, all of it private": profile(2, 0),
    }


async def measure(folders: dict[int, Path], rounds: int) -> bool:
    async with AsyncExitStack() as stack:
        http, halls = await stack.enter_async_context(aiohttp.ClientSession()), {}
        for matches, folder in folders.items():
            settings = Settings(
                data=str(folder),
                port=0,
                compiled_engines=False,
                daily_backups=False,
                commands_per_second=10_000,
                work_ms_per_second=10_000,
            )
            url = (await stack.enter_async_context(running(settings))).url
            halls[matches] = cases(url, http, await stack.enter_async_context(Client(url, name="Reader")), matches)
        return await compare(halls, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--matches", type=int, default=100_000, help="in the smaller hall; at least 100,000")
    parser.add_argument("--rounds", type=int, default=40)
    arguments = parser.parse_args()
    if arguments.matches < 100_000 or arguments.rounds < 1:
        parser.error("Give at least 100000 matches, so that every page is full, and one round.")
    with tempfile.TemporaryDirectory() as scratch:
        folders = {matches: Path(scratch, str(matches)) for matches in (arguments.matches, 10 * arguments.matches)}
        for matches, folder in folders.items():
            print(f"Storing {matches:,} matches…", flush=True)
            fill(folder, matches)
        sys.exit(0 if asyncio.run(measure(folders, arguments.rounds)) else 1)


if __name__ == "__main__":
    main()
