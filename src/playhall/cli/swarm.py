"""`playhall swarm`."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, TyperException

from playhall.cli import swarm_course
from playhall.cli.extras import require
from playhall.cli.options import Encoding, command_group, reported
from playhall.swarm import DEFAULT_ARENA, DEFAULT_TICK, MOST_CELLS, MOST_TEAMS, ArenaError
from playhall.swarm.signals import Signals

if TYPE_CHECKING:
    from playhall.games.swarm.tactics import Tactic
    from playhall.swarm.arena import Arena
    from playhall.swarm.plan import Plan

swarm = command_group("Swarm with no server: a team battle where every cell is a process.")
swarm.command()(swarm_course.new)
swarm.command()(swarm_course.contest)

Name = Annotated[str, Option("--arena", metavar="NAME", help="Keeps this game apart from others.")]
Size = Annotated[str | None, Option(metavar="WxH", help="The size of a new arena's board. [default: 20x20]")]
Map = Annotated[
    str | None,
    Option("--map", metavar="FILE", help="A drawing of the board, or cross, maze, pillars, rooms."),
]
Tick = Annotated[
    float | None, Option(metavar="SECONDS", help=f"The time between a cell's turns. [default: {DEFAULT_TICK}]")
]
Tactics = Annotated[
    str | None,
    Option("--tactic", metavar="NAME,...", help="lookahead (the default), greedy or a .py file; or one for each team."),
]
AsJson = Annotated[bool, Option("--json", help="Print only one JSON object.")]

_FASTEST_TICK, _SLOWEST_TICK = 0.001, 3600


# So that a team of -1 is called a bad team, not an unknown option.
@swarm.command(context_settings={"ignore_unknown_options": True})
def join(
    team: Annotated[str, Argument(metavar="TEAM", help=f"A number from 1 to {MOST_TEAMS}.")],
    name: Name = DEFAULT_ARENA,
    tactic: Tactics = None,
    size: Size = None,
    map_name: Map = None,
    encoding: Encoding = None,
    tick: Tick = None,
    verbose: Annotated[bool, Option("--verbose", help="Print every message that the cell gets.")] = False,
) -> None:
    """Be one cell of a team, until it dies or the game ends."""
    with _arena(name):
        from playhall.swarm import cell
        from playhall.swarm.plan import Plan, choose_plan

        number, plan, tick = _team(team), choose_plan(size, map_name, encoding), _tick(tick)
        chosen = _loaded(_tactics(tactic, MOST_TEAMS)[number - 1])
        with Signals() as signals:
            if arena := cell.join(name, number, plan or Plan.open_board(), tick, signals):
                _say(f"{'Made' if arena.made else 'Joined'} arena {name}. Process {arena.pid} plays for team {number}.")
                _note_ignored(arena, plan, tick)
                cell.Cell(arena, number, chosen, _say, verbose).live(signals)
    raise Exit(signals.status)


@swarm.command()
def run(
    teams: Annotated[int, Option(metavar="N", help="How many teams.")] = 2,
    cells: Annotated[int, Option(metavar="PER_TEAM", help="How many cells each has.")] = 8,
    size: Size = None,
    map_name: Map = None,
    encoding: Encoding = None,
    tactic: Tactics = None,
    tick: Tick = None,
    wait_for: Annotated[
        int, Option(metavar="N", min=0, max=MOST_CELLS, help="Begin once this many cells have joined from outside.")
    ] = 0,
    as_json: AsJson = False,
    name: Name = DEFAULT_ARENA,
) -> None:
    """Fork a whole game, show it, and report the result."""
    with _arena(name):
        from playhall.swarm.display import Display
        from playhall.swarm.plan import choose_plan
        from playhall.swarm.runner import check_numbers, running
        from playhall.swarm.wording import counted, result

        if teams > MOST_TEAMS:
            raise ArenaError(f"An arena takes up to {MOST_TEAMS} teams, not {teams}.")
        check_numbers(teams, cells)
        tactics = _tactics(tactic, teams)
        chosen = [_loaded(each) for each in tactics]
        display = Display(sys.stderr if as_json else sys.stdout, name, tactics, notes_only=as_json)
        with Signals() as signals, running(name, choose_plan(size, map_name, encoding), _tick(tick), signals) as runner:
            if wait_for:
                print(f"Waiting for {counted(wait_for, 'cell')} to join arena {name}.", file=sys.stderr)
            with runner.joined_by(wait_for):
                runner.start(chosen, cells)
            last = runner.watch(display.show)
    if last is None or last.ending is None:
        print("Stopped before the game ended.", file=sys.stderr)
        raise Exit(signals.status)
    if as_json:
        survivors = dict.fromkeys(range(1, teams + 1), 0) | last.counts
        print(json.dumps({"winner": last.ending.winner, "reason": last.ending.reason, "survivors": survivors}))
    else:
        left = ", ".join(f"{count} of team {team}" for team, count in last.counts.items()) or "none"
        print(f"{result(last.ending)} Survivors after {counted(last.round, 'round')}: {left}.")


@swarm.command()
def view(
    name: Name = DEFAULT_ARENA,
    tactic: Tactics = None,
    size: Size = None,
    map_name: Map = None,
    encoding: Encoding = None,
    tick: Tick = None,
) -> None:
    """Open the visualizer: watch, start cells, build walls and pause."""
    with _arena(name, "desktop"):
        from playhall.desktop.swarm.controls import Controls
        from playhall.desktop.swarm.window import Window
        from playhall.swarm.plan import Plan, choose_plan

        plan, tick, tactics = choose_plan(size, map_name, encoding), _tick(tick), _tactics(tactic, MOST_TEAMS)
        for each in set(tactics):
            _loaded(each)
        with Signals() as signals, Window() as window:
            controls = Controls(name, plan or Plan.open_board(), tick, tactics)
            try:
                _note_ignored(controls.open(), plan, tick)
                window.run(controls, signals)
            finally:
                if parting := controls.close():
                    _say(parting)


@swarm.command()
def pause(name: Name = DEFAULT_ARENA) -> None:
    """Hold every cell still."""
    _pause(name, True)


@swarm.command()
def resume(name: Name = DEFAULT_ARENA) -> None:
    """Let a paused game go on."""
    _pause(name, False)


@swarm.command()
def status(name: Name = DEFAULT_ARENA, as_json: AsJson = False) -> None:
    """Describe an arena: its game, teams, leaders and IPC objects."""
    with _arena(name):
        from playhall.swarm.status import Status

        found = Status(name)
    print(json.dumps(found.as_json()) if as_json else "\n".join(found.lines()))


@swarm.command()
def clean(
    name: Name = DEFAULT_ARENA,
    force: Annotated[bool, Option("--force", help="Even if it is in use. Its cells then exit.")] = False,
) -> None:
    """Remove an arena that was left behind."""
    with _arena(name):
        from playhall.swarm import arena

        removed = arena.clean(name, force=force)
    print(f"Removed arena {name}." if removed else f"There is no arena named {name}, so nothing to remove.")


@swarm.command()
def key(name: Name = DEFAULT_ARENA) -> None:
    """Print an arena's IPC key, which a cell written in C needs."""
    with _arena(name):
        from playhall.swarm.ipc import key_of

        print(f"{key_of(name):#010x}")


@swarm.command()
def example(folder: Annotated[Path, Argument(metavar="FOLDER", help="It is made if it is missing.")]) -> None:
    """Write the C headers and an example cell into a folder."""
    from playhall.swarm.c_example import write_example

    with reported(ArenaError):
        names = write_example(folder)
    print(f"Wrote {', '.join(names)} in {folder}. There, try:")
    print("  cc -o cell cell.c\n  playhall swarm run --wait-for 1 &\n  ./cell $(playhall swarm key) 1")


@contextmanager
def _arena(name: str, *extras: str) -> Iterator[None]:
    if not hasattr(os, "fork"):
        raise TyperException(
            "This system has no System V IPC, which Swarm's processes need. Use Linux, macOS or WSL, "
            "or play Swarm in the hall: playhall serve"
        )
    require(*extras, "swarm")
    if not re.fullmatch(r"\w[\w.-]{0,62}", name):
        raise TyperException("An arena's name is 1 to 63 letters and digits, with _ . or - between them if you like.")
    from playhall.tactic_file import TacticFault

    with reported(ArenaError, TacticFault):
        yield


def _pause(name: str, paused: bool) -> None:
    with _arena(name):
        from playhall.swarm.arena import opened

        with opened(name) as arena:
            before = bool(arena.memory.header.paused)
            if before != paused:
                arena.roster.pause(paused)
        arena.leave()
    if before == paused:
        print(f"Arena {name} {'is already' if paused else 'was not'} paused.")
    else:
        print(f"{'Paused' if paused else 'Resumed'} arena {name}.")


def _team(text: str) -> int:
    from playhall.games.quoting import quoted

    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MOST_TEAMS):
        raise ArenaError(f"A team is a number from 1 to {MOST_TEAMS}, not {quoted(text)}.")
    return int(text)


def _tick(seconds: float | None) -> float | None:
    if seconds is not None and not 0 <= seconds <= _SLOWEST_TICK:
        raise ArenaError(f"A tick is from 0 to {_SLOWEST_TICK} seconds, not {seconds:g}.")
    return None if seconds is None else max(seconds, _FASTEST_TICK)


def _tactics(text: str | None, teams: int) -> list[str]:
    """A tactic's name or file for each team. A short list is repeated."""
    from playhall.games.quoting import quoted
    from playhall.games.swarm.tactics import DEFAULT_TACTIC, TACTICS_IN_TURNS

    names = [each.strip() for each in ("default" if text is None else text).split(",")]
    names = [each if each.lower().endswith(".py") else each.lower() for each in names]
    names = [DEFAULT_TACTIC if each == "default" else each for each in names]
    for each in names:
        if each not in TACTICS_IN_TURNS and not each.lower().endswith(".py"):
            choices = ", ".join(TACTICS_IN_TURNS)
            raise ArenaError(f"There is no tactic {quoted(each)}. Choose from: {choices}, or a .py file.")
    if len(names) > teams:
        raise ArenaError(f"That is {len(names)} tactics for {teams} teams.")
    return [names[team % len(names)] for team in range(teams)]


def _loaded(name: str) -> Tactic:
    from playhall.games.quoting import quoted
    from playhall.games.swarm.tactics import TACTICS_IN_TURNS
    from playhall.tactic_file import TacticFile

    if name in TACTICS_IN_TURNS:
        return TACTICS_IN_TURNS[name]
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - Path.expanduser raises for a user who does not exist
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for a name that is too long
        raise ArenaError(f"There is no file {quoted(name)}. To start one: playhall swarm new")
    return TacticFile.load(path)


def _note_ignored(arena: Arena, plan: Plan | None, tick: float | None) -> None:
    header = arena.memory.header
    if (plan and not arena.follows(plan)) or tick not in (None, header.tick):
        _say(
            f"The arena was already there, and keeps its own {header.width}x{header.height} board "
            f"and its tick of {header.tick:g} s."
        )


def _say(text: str) -> None:
    """A cell outlives whatever was reading its output."""
    try:
        print(text, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
