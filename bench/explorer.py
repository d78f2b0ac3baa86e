"""What the explorer costs with 10,000 archived matches and with ten times as many, and what its index costs.

    python -m bench.explorer [--matches 10000] [--rounds 60]

Two halls are served side by side and asked in turn, over loopback. A figure is the median CPU time of server and client
together, and the run fails if any ratio is over 1.5. So that the halls are quick to build, their matches are three
moves of Oware. The index's size and speed are measured apart, on random matches of its whole depth, which share the
fewest rows.
"""

import argparse
import asyncio
import gc
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path

from sqlalchemy import Engine

from bench.growth import compare
from playhall.client import Client
from playhall.games import load
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.people.person import token_digest
from playhall.hall.storage.entries import Ended, Entry, Moved, Opened, Seated, Setup
from playhall.hall.storage.explorer import DRAWN, FIRST_WON, SECOND_WON, Step
from playhall.hall.storage.writes import Account, Archive, Relation, Token
from playhall.server.app import running
from playhall.server.core.clock import calendar_ms
from playhall.server.explorer.audiences import audiences_of
from playhall.server.explorer.counting import DEPTH, Opening, next_update, steps_of, update_for
from playhall.server.explorer.indexer import MATCHES_A_STEP
from playhall.server.settings import Settings
from playhall.store.database import open_folder
from playhall.store.dialects import snapshot
from playhall.store.writes import commit

OWARE = load("oware")
PEOPLE, SAMPLE = 1000, 500
BUSY, FRIEND, BLOCKED = 1, 2, 3
"""The busy player is in a third of all matches, most of them private. They befriend one reader, and block one."""
RESULTS = {(0,): FIRST_WON, (): DRAWN, (1,): SECOND_WON}

Case = Callable[[], Awaitable[None]]


def random_line(rng: random.Random, length: int) -> tuple[Moved, ...]:
    state, moves = OWARE.start(), list[Moved]()
    while len(moves) < length and (legal := OWARE.legal(state, seat := len(moves) % 2)):
        moves.append(Moved(seat, len(moves) // 2, rng.choice(legal), None))
        state = OWARE.play(state, seat, moves[-1].move)
    return tuple(moves)


def any_match(rng: random.Random, number: int, moves: tuple[Moved, ...]) -> Archive:
    first, second = rng.sample(range(BUSY + 1, PEOPLE + 1), 2)
    rules = "anyone", "anyone", "anyone", "friends", "nobody"
    if number % 3 == 0:
        first, second = rng.sample((BUSY, second), 2)
        rules = "anyone", "friends", "friends", "nobody", "nobody"
    at, winners = 1_600_000_000_000 + 60_000 * number, rng.choice([*RESULTS])
    entries: list[Entry] = [Opened(Setup("oware", 2, spectators=rng.choice(rules)), 0, "")]
    entries += [Seated(0, first, at), Seated(1, second, at), *moves, Ended(winners, "time", at, None)]
    return Archive(f"{number:012}", "oware", at, "time", (first, second), winners, entries)


def fill(folder: Path, count: int) -> dict[int, int]:
    """Counts its matches all at once. Returns how many each of the three readers may see, and a stranger (0)."""
    rng, steps = random.Random(1), dict[tuple[Moved, ...], list[Step]]()
    lines = [random_line(rng, 3) for _ in range(1000)]
    matches, openings, seen = [], {}, dict.fromkeys((0, BUSY, FRIEND, BLOCKED), 0)
    friends = {BUSY: {FRIEND, *range(10, 40)}, FRIEND: {BUSY}} | {each: {BUSY} for each in range(10, 40)}
    for number in range(count):
        matches.append(match := any_match(rng, number, line := rng.choice(lines)))
        sheet = Scoresheet.of(match.entries)
        steps[line] = steps.get(line) or steps_of(OWARE, sheet)
        openings[match.match] = Opening(match.ended_at, RESULTS[match.winners], audiences_of(sheet, {}), steps[line])
        for reader in seen:
            befriended = any(reader in friends.get(player, ()) for player in match.players)
            allowed = sheet.spectators == "anyone" or (sheet.spectators == "friends" and befriended)
            seen[reader] += reader in match.players or (allowed and not (reader == BLOCKED and BUSY in match.players))
    with open_folder(folder) as engine, engine.connect() as connection:
        with snapshot(engine) as reading:
            update = update_for(reading, {}, openings)
        connection.connection.cursor().execute("PRAGMA cache_size = -200000")
        people = [Account(id, f"Player {id}", f"player {id}", "no password") for id in range(1, PEOPLE + 1)]
        tokens = [Token(token_digest(f"token{id}"), id, "", calendar_ms()) for id in (BUSY, FRIEND, BLOCKED)]
        related = [Relation(one, other, "friend") for one, others in friends.items() for other in others]
        commit(connection, [*people, *tokens, *related, Relation(BUSY, BLOCKED, "blocked"), *matches, update])
        connection.exec_driver_sql("DELETE FROM explorer_queue")
        connection.commit()
    return seen


def size_of(engine: Engine) -> int:
    with engine.connect() as connection:
        pages, size = (
            connection.exec_driver_sql(f"PRAGMA {name}").scalar_one() for name in ("page_count", "page_size")
        )
    return int(pages * size)


def measure_index(folder: Path) -> None:
    rng, commits = random.Random(2), []
    with open_folder(folder) as engine, engine.connect() as connection:
        commit(connection, [any_match(rng, number, random_line(rng, DEPTH)) for number in range(SAMPLE)])
        size, began = size_of(engine), time.process_time()
        while update := next_update(engine, {"oware": OWARE}, MATCHES_A_STEP):
            before = time.perf_counter()
            commit(connection, [update])
            commits.append(1000 * (time.perf_counter() - before))
        cpu_ms, grown = 1000 * (time.process_time() - began) / SAMPLE, (size_of(engine) - size) / SAMPLE
    print(f"Indexing {DEPTH} moves of a match takes {grown / 1000:.1f} kB of disk and {cpu_ms:.1f} ms of CPU.")
    print(f"The median commit of a step of {MATCHES_A_STEP} matches takes {statistics.median(commits):.1f} ms.")


def cases(readers: dict[int, Client], seen: dict[int, int]) -> dict[str, Case]:
    def case(reader: int, *moves: str) -> Case:
        async def ask() -> None:
            answer = await readers[reader].played("oware", moves)
            assert answer.recent
            assert moves or sum(each.matches for each in answer.moves) == seen[reader]

        return ask

    return {
        "the start, for a newcomer": case(0),
        "two moves in, for a newcomer": case(0, "C", "c"),
        "the start, for a busy private player": case(BUSY),
        "two moves in, for that player": case(BUSY, "C", "c"),
        "the start, for their friend": case(FRIEND),
        "the start, for someone they block": case(BLOCKED),
    }


async def measure(folders: dict[Path, dict[int, int]], rounds: int) -> bool:
    async with AsyncExitStack() as stack:
        halls = {}
        for folder, seen in folders.items():
            settings = Settings(
                data=str(folder), port=0, compiled_engines=False, daily_backups=False, work_ms_per_second=10_000
            )
            url = (await stack.enter_async_context(running(settings))).url
            clients = {id: Client(url, token=f"token{id}") if id else Client(url, name="Reader") for id in seen}
            readers = {id: await stack.enter_async_context(each) for id, each in clients.items()}
            halls[int(folder.name)] = cases(readers, seen)
        return await compare(halls, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--matches", type=int, default=10_000, help="in the smaller hall; at least 500")
    parser.add_argument("--rounds", type=int, default=60)
    arguments = parser.parse_args()
    if arguments.matches < 500 or arguments.rounds < 1:
        parser.error("Give at least 500 matches, so that every position has some, and one round.")
    with tempfile.TemporaryDirectory() as scratch:
        measure_index(Path(scratch, "sample"))
        folders = {}
        gc.disable()
        for count in arguments.matches, 10 * arguments.matches:
            print(f"Storing {count:,} matches…", flush=True)
            folders[Path(scratch, str(count))] = fill(Path(scratch, str(count)), count)
        gc.enable()
        sys.exit(0 if asyncio.run(measure(folders, arguments.rounds)) else 1)


if __name__ == "__main__":
    main()
