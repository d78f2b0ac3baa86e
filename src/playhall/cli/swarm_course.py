"""`playhall swarm new` and `playhall swarm contest`. Neither needs System V IPC."""

from __future__ import annotations

from array import array
from itertools import islice
from random import Random, randrange
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, TyperException

from playhall.cli.bots.match import AsJson, Jobs, MoveTime, Records, Seed, check_move_time, play_and_report
from playhall.cli.bots.new import template_text, write_new
from playhall.cli.options import Encoding, reported
from playhall.swarm import ArenaError

if TYPE_CHECKING:
    from playhall.cli.bots.players import Player
    from playhall.swarm.plan import Plan


def new(file: Annotated[str, Argument(metavar="[FILE]", help="A .py file to write.")] = "my_tactic.py") -> None:
    """Write a working tactic for you to improve."""
    from playhall.shell import shell_word

    path = write_new(file, template_text("tactic"), "playhall swarm new FILE")
    word = shell_word(str(path))
    print(f"Wrote {path}.")
    print(f"Watch it:  playhall swarm view --tactic {word},greedy")
    print(f"Test it:   playhall swarm contest {word} greedy lookahead")
    print(f"In a hall: playhall bot run {word}")


def contest(
    tactics: Annotated[
        list[str], Argument(metavar="A B [C ...]", help="Each is a .py file, lookahead, greedy, or any bot.")
    ],
    map_names: Annotated[
        list[str] | None,
        Option("--map", metavar="FILE", help="A drawing, or open, cross, maze, pillars, rooms. Repeatable."),
    ] = None,
    encoding: Encoding = None,
    cells: Annotated[int, Option(metavar="PER_TEAM", min=2, max=50, help="How many cells each team has.")] = 8,
    repeats: Annotated[int, Option(metavar="N", min=1, help="Games for each pair, map and side.")] = 1,
    move_time: MoveTime = 2,
    seed: Seed = None,
    as_json: AsJson = False,
    records: Records = None,
    jobs: Jobs = None,
) -> None:
    """Play every pair of tactics from both sides of each map, and print a table."""
    from playhall.cli.bots.players import rules_of
    from playhall.cli.bots.series import fixtures
    from playhall.client.kit.referee import Terms
    from playhall.swarm.plan import Plan, read_map, shipped_maps

    game, players = rules_of("swarm"), [_player(each) for each in tactics]
    if len(players) < 2:
        raise TyperException("Give at least two tactics, such as my_tactic.py greedy.")
    check_move_time(move_time)
    seed = randrange(1_000_000) if seed is None else seed
    boards = []
    for name in map_names or ["open", *shipped_maps()]:
        with reported(ArenaError):
            plan = Plan.open_board() if name == "open" else read_map(name, encoding)
        try:
            position = _position(plan, cells, Random(seed))
            if game.outcome(game.start(position=position)):
                raise ValueError("The teams start so close together that the battle is over at once.")
        except (ValueError, ArenaError) as error:
            raise TyperException(f"The map {name!r} cannot be used in a contest. {error}") from None
        boards.append((name, position))
    waiting = list(fixtures(len(players), 2 * repeats * len(boards), seed, boards))
    terms = Terms(game, game.checked_options(2, None), move_time, 0)
    play_and_report(terms, players, waiting, seed, records, jobs, as_json=as_json)


def _player(text: str) -> Player:
    from playhall.cli.bots.players import Player, player_from
    from playhall.client.kit.program import Command
    from playhall.games.swarm.tactics import TACTICS

    if (name := text.strip().lower()) in TACTICS:
        return Player(name, name, Command.runner("playhall.cli.bots.built_in_tactic", name), is_level=True)
    return player_from(text)


def _position(plan: Plan, cells: int, rng: Random) -> str:
    """Two teams around the map's marks 1 and 2, or else face to face."""
    from playhall.games.swarm import drawing
    from playhall.games.swarm.grid import EMPTY, Grid
    from playhall.games.swarm.layout import lay_out
    from playhall.swarm.places import home_of, places_for

    tiles = array("b", (min(tile, EMPTY) for tile in plan.tiles))
    grid = Grid(plan.width, plan.height, tiles)
    homes = [home_of(plan.tiles, team) for team in (1, 2)]
    if not any(homes):
        homes = lay_out(plan.width, plan.height, 2, cells, 0, rng).teams
    teams: list[list[int]] = [[], []]
    for team, home in enumerate(homes, 1):
        for place in islice(places_for(grid, team, home, rng), cells):
            tiles[place] = team
            teams[team - 1].append(place)
    return "/".join(drawing.rows_of(drawing.terrain_of(grid), drawing.numbered(teams)))
