"""How long each command and HTTP route holds the event loop, at the largest size that the limits allow.

    python -m bench.requests

A figure is the CPU time of the loop's longest turn. The run fails if a command or a route has no case that succeeds.
"""

import asyncio
import gc
import statistics
import sys
import tempfile
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import get_args

from bench import archive
from bench.requests import classes, club_lists, commands, largest, lessons, members, puzzles, rounds, routes, studies
from bench.requests.clients import HOST, Cases
from bench.requests.stopwatch import Stopwatch
from playhall.protocol.commands import AnyCommand
from playhall.server.app import ListeningPort, active_hall
from playhall.server.settings import Settings
from playhall.store.database import open_folder

GROUPS = (
    commands.accounts,
    routes.pages,
    routes.archive,
    routes.engine,
    routes.registers,
    puzzles.with_many_puzzles,
    routes.files_and_the_host,
    commands.in_a_long_match,
    commands.meeting,
    commands.word_duels,
    commands.claiming,
    studies.in_a_study,
    members.with_members,
    classes.in_a_class,
    club_lists.lists_and_files,
    lessons.in_a_lesson,
    commands.in_a_full_lobby,
    commands.in_a_league,
    rounds.at_the_desk,
    commands.in_a_swiss,
)


@asynccontextmanager
async def serving(folder: Path, resources: Mapping[str, object], stopwatch: Stopwatch) -> AsyncIterator[Cases]:
    """The limits on sizes are the defaults. Those on rates are lifted."""
    settings = Settings(
        compiled_engines=False,
        daily_backups=False,
        data=str(folder),
        port=0,
        no_limits_from=(HOST,),
        command_burst=10**6,
        grace=0.1,
        work_ms_per_second=10**6,
    )
    with open_folder(folder) as engine, ListeningPort.opened(settings) as port:
        async with active_hall(settings, resources, port, engine, None) as hall:
            yield Cases(hall, port.listener.getsockname()[1], stopwatch)


async def ordinary_move_ms(cases: Cases, moves: list[str]) -> float:
    pair = await largest.played(cases.hall, "Ordinary", [])
    taken = []
    for ply, move in enumerate(moves[:30]):
        await cases.command(pair.second if ply % 2 else pair.first, "move", match=pair.match, n=ply // 2, move=move)
        taken.append(cases.stopwatch.held_ms.pop("move"))
    return statistics.median(taken)


def uncovered(cases: Cases) -> list[str]:
    tags = {command.__struct_config__.tag for command in get_args(AnyCommand)}
    served = (route for route in cases.hall.app.router.routes() if route.method != "HEAD")
    return sorted(
        (tags | {f"{each.method} {each.resource.canonical}" for each in served if each.resource}) - cases.covered
    )


async def measure(folder: Path, stopwatch: Stopwatch) -> None:
    words, moves = largest.word_list(), largest.endless_oware(largest.LONGEST + 1)
    async with serving(folder, {}, stopwatch) as cases:
        finished = await largest.played(cases.hall, "Archived", moves[: largest.LONGEST])
        await finished.first.ask("resign", match=finished.match)
    async with serving(folder, {"words": words}, stopwatch) as cases:
        hall = await largest.fill(cases.hall, words, moves, finished.match)
        ordinary = await ordinary_move_ms(cases, moves)
        for group in GROUPS:
            # A full collection would be charged to whichever case it fell in.
            gc.freeze()
            await group(cases, hall)
        missing = uncovered(cases)
    print(f"An ordinary move holds the loop for {ordinary:.2f} ms.\n\n{'ms':>8} {'moves':>7}")
    for case, ms in sorted(stopwatch.held_ms.items(), key=lambda each: -each[1]):
        print(f"{ms:8.1f} {ms / ordinary:7.0f}  {case}")
    if missing:
        sys.exit(f"These have no case: {', '.join(missing)}.")


def main() -> None:
    stopwatch = Stopwatch()
    with tempfile.TemporaryDirectory() as scratch:
        archive.fill(folder := Path(scratch, "hall"), largest.ARCHIVED_MATCHES)
        with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(stopwatch)) as runner:
            runner.run(measure(folder, stopwatch))


if __name__ == "__main__":
    main()
