"""Every pair of players' matches, several at a time."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, count
from random import Random

from typer import TyperException

from playhall.cli.bots.players import Player
from playhall.cli.text import printable
from playhall.client.kit.engine_program import WrongGame
from playhall.client.kit.referee import RESERVE_SECONDS, Loss, Referee, Terms
from playhall.games import Outcome

_LEVEL_RESERVE_SECONDS = 120.0
"""A level keeps to its budget, so only a busy computer makes it late, and that should not decide a match."""
_MOST_KEPT = 6
"""With more players than this, a table keeps only its present two processes, to spare memory."""


@dataclass(frozen=True, slots=True)
class Fixture:
    number: int
    seated: tuple[int, int]
    """The players, by their place on the command line, in the order of their seats."""
    seed: int
    board: str | None = None
    """The name of `position`."""
    position: str | None = None


@dataclass(frozen=True, slots=True)
class Result:
    fixture: Fixture
    moves: list[tuple[int, str]]
    outcome: Outcome
    loss: Loss | None


def fixtures(players: int, games: int, seed: int, boards: Sequence[tuple[str, str]] = ()) -> Iterator[Fixture]:
    """Each seed, and so each opening, is played twice by each pair, with the seats swapped.

    `boards` are named positions to start from, which are taken in turn.
    """
    numbers = count(1)
    for game in range(games):
        own_seed = Random(f"{seed} {game // 2}").getrandbits(31)
        board, position = boards[game // 2 % len(boards)] if boards else (None, None)
        for one, other in combinations(range(players), 2):
            yield Fixture(next(numbers), (other, one) if game % 2 else (one, other), own_seed, board, position)


async def play_series(
    terms: Terms, players: Sequence[Player], waiting: Iterator[Fixture], jobs: int, done: Callable[[Result], None]
) -> None:
    try:
        async with asyncio.TaskGroup() as tables:
            for _ in range(jobs):
                tables.create_task(_play_fixtures(terms, players, waiting, done))
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def _play_fixtures(
    terms: Terms, players: Sequence[Player], waiting: Iterator[Fixture], done: Callable[[Result], None]
) -> None:
    programs = [player.program(terms.game.id) for player in players]
    try:
        for fixture in waiting:
            seated = [programs[each] for each in fixture.seated]
            for program in programs:
                if program not in seated and len(programs) > _MOST_KEPT:
                    await program.close()
            reserves = [
                _LEVEL_RESERVE_SECONDS if players[each].is_level else RESERVE_SECONDS for each in fixture.seated
            ]
            referee = Referee(terms, str(fixture.number), fixture.seed, seated, reserves, fixture.position)
            try:
                outcome = await referee.play()
            except WrongGame as wrong:
                label = next(each.label for each in players if each.command is wrong.command)
                raise TyperException(printable(f"{label} {wrong}")) from None
            done(Result(fixture, referee.moves, outcome, referee.loss))
    finally:
        await asyncio.gather(*(program.close() for program in programs))
