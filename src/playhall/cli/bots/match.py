"""`playhall bot match`."""

from __future__ import annotations

import json
import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option, TyperException

from playhall.cli.options import reported

if TYPE_CHECKING:
    from playhall.cli.bots.players import Player
    from playhall.cli.bots.series import Fixture, Result
    from playhall.client.kit.referee import Terms
    from playhall.games import Game
    from playhall.protocol.values import Options

_INTERRUPTED = 130
PLAYER = "a .py or .js file, a command in quotes, level:N, or an engine: hub:COMMAND or uci:COMMAND"

MoveTime = Annotated[float, Option(metavar="SECONDS", help="The time for each move.")]
Seed = Annotated[int | None, Option(metavar="S", help="Repeats an earlier run. [default: at random]")]
AsJson = Annotated[bool, Option("--json", help="Print the report as JSON.")]
Records = Annotated[str | None, Option(metavar="FILE", help="Where to save the games. [default: a new file here]")]
Jobs = Annotated[
    int | None, Option(metavar="N", min=1, max=256, help="How many games at once. [default: one for each core]")
]


def match(
    game: Annotated[str, Argument(metavar="GAME", help="Such as oware, checkers, draughts, words or swarm.")],
    bots: Annotated[list[str], Argument(metavar="A B [C ...]", help=f"Each is {PLAYER}.")],
    games: Annotated[int, Option(metavar="N", min=1, help="How many each pair plays.")] = 20,
    move_time: MoveTime = 1,
    seed: Seed = None,
    as_json: AsJson = False,
    records: Records = None,
    opening: Annotated[int, Option(metavar="PLIES", min=0, max=100, help="Random moves that start a board game.")] = 4,
    option: Annotated[
        list[str] | None, Option(metavar="NAME=VALUE", help="One of the game's options. Repeatable.")
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Play bots against each other, with no hall, and say which is stronger."""
    from playhall.cli.bots.players import player_from, rules_of
    from playhall.cli.bots.series import fixtures
    from playhall.client.kit.referee import Terms
    from playhall.engines import can_play

    rules, players = rules_of(game), [player_from(each) for each in bots]
    if len(players) < 2:
        raise TyperException("Give at least two players, such as my_bot.py level:1.")
    check_move_time(move_time)
    for player in players:
        player.check_plays([rules.id])
    if any(player.is_level for player in players) and not can_play(rules):
        raise TyperException(f"The computer does not play {game}, so no player can be a level.")
    terms = Terms(rules, _options(rules, option or []), move_time, opening)
    seed = random.randrange(1_000_000) if seed is None else seed
    waiting = list(fixtures(len(players), games, seed))
    play_and_report(terms, players, waiting, seed, records, jobs, as_json=as_json)


def check_move_time(seconds: float) -> None:
    if not 0 < seconds <= 3600:
        raise TyperException(f"--move-time is above 0 and at most 3600 seconds, not {seconds:g}.")


def play_and_report(
    terms: Terms,
    players: list[Player],
    waiting: list[Fixture],
    seed: int,
    records: str | None,
    jobs: int | None,
    *,
    as_json: bool,
) -> None:
    from playhall.cli.bots.record_writer import RecordWriter
    from playhall.cli.bots.report import Report
    from playhall.cli.bots.series import play_series
    from playhall.cli.bots.stopping import run_to_the_end

    total, report = len(waiting), Report([player.label for player in players])

    with closing(RecordWriter(records, terms, report.names)) as writer, _progress(total) as advance:

        def done(result: Result) -> None:
            writer.add(result)
            advance(report.add(result))

        whole = run_to_the_end(play_series(terms, players, iter(waiting), jobs or _cores(), done))

    if as_json:
        run = {"game": terms.game.id, "seed": seed, "move_time": terms.move_time, "finished": whole}
        print(json.dumps(run | {"records": str(writer.path) if report.games else None} | report.figures(), indent=2))
    elif report.games:
        print(*report.lines(), f"The seed was {seed}, and the records are in {writer.path}", sep="\n")
    if not whole:
        print(f"Stopped after {report.games} of {total} games.", file=sys.stderr)
        raise Exit(_INTERRUPTED)


def _options(rules: Game[Any], given: list[str]) -> Options:
    chosen: Options = {}
    for name, _, text in (each.partition("=") for each in given):
        choices = rules.options[name].choices if name in rules.options else ()
        chosen[name] = next((each for each in choices if str(each).lower() == text.strip().lower()), text)
    with reported(ValueError):
        return rules.checked_options(2, chosen)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _progress(total: int) -> Iterator[Callable[[list[str]], None]]:
    """Gives what to call after each game, with any lines to show. With no terminal, each tenth gets a line."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console, played = Console(stderr=True), 0
    columns = "Games", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=total)

        def advance(lines: list[str]) -> None:
            nonlocal played
            played += 1
            bar.advance(task)
            if not console.is_terminal and played * 10 // total > (played - 1) * 10 // total:
                lines = [*lines, f"Played {played} of {total}."]
            for line in lines:
                console.out(line, highlight=False)

        yield advance
