import json
import os
import random
import runpy
import sys
from pathlib import Path

import pytest
from typer import TyperException

from playhall import records
from playhall.cli.bots.new import new
from playhall.cli.bots.players import player_from
from playhall.cli.bots.record_writer import RecordWriter
from playhall.cli.bots.report import Report
from playhall.cli.bots.scores import Tally
from playhall.cli.bots.series import Result, fixtures
from playhall.client.kit.referee import Referee, Terms
from playhall.games import Outcome, load
from playhall.games.registry import BUILT_IN
from tests.cli.bots.terminal import Terminal
from tests.needs import needs_program

JAVASCRIPT = Path(__file__).parents[3] / "examples" / "javascript-bot" / "bot.mjs"


async def test_a_file_a_command_a_level_and_a_broken_bot_play_to_the_end(tmp_path):
    needs_program("node")
    terminal = Terminal(tmp_path)
    new("oware", str(tmp_path / "mine.py"))
    (tmp_path / "broken.py").write_text("def choose(turn):\n    print('so far so good')\n    return {}['key']")
    players = "mine.py", JAVASCRIPT, "level:1", "broken.py"
    done = await terminal.run("match", "oware", *players, "--games", 2, "--move-time", 60, "--jobs", 1, "--json")
    report = json.loads(done.out)
    assert (done.status, report["games"], report["finished"]) == (0, 12, True)
    assert [(row["name"], row["lost"]) for row in report["players"] if row["faults"]] == [("broken.py", 6)]
    assert sum(row["points"] for row in report["players"]) == 12
    assert {fault["reason"] for fault in report["faults"]} == {"crash"}
    assert "| so far so good" in done.err
    assert done.err.count("KeyError: 'key'") == 1
    saved = list(records.read(tmp_path / report["records"]))
    assert len({(each.players[0], each.players[1]) for each in saved}) == 12
    wins = [each.players[seat].name for each in saved for seat in each.outcome.winners]
    assert {row["name"]: row["won"] for row in report["players"]} == {
        str(each): wins.count(str(each)) for each in players
    }


async def test_a_seed_repeats_a_run_however_many_games_go_at_once(tmp_path):
    new("words", str(tmp_path / "w.py"))
    runs = []
    for jobs in 1, 2:
        file = tmp_path / f"{jobs}.json"
        options = "--games", 2, "--seed", 7, "--move-time", 60, "--jobs", jobs, "--records", file
        done = await Terminal(tmp_path).run("match", "words", "w.py", "w.py", *options)
        assert "w.py (1) against w.py (2): " in done.out
        runs.append({each["tags"]["Round"]: each["moves"] for each in json.loads(file.read_text())})
    assert runs[0] == runs[1]
    assert len(runs[0]) == 2


class InProcess:
    running = True

    def __init__(self, choose):
        self.choose, self.stderr = choose, []

    async def start(self):
        pass

    async def ask(self, turn):
        self.last = turn
        random.seed(turn.seed)
        return self.choose(turn)


@pytest.mark.parametrize("id", BUILT_IN)
async def test_each_games_new_bot_is_short_and_plays_a_whole_match(id, tmp_path):
    new(id, str(path := tmp_path / "bot.py"))
    module, game = runpy.run_path(str(path)), load(id)
    options = {"size": 14, "cells": 4} if id == "swarm" else {}
    bots = [InProcess(module["choose"]) for _ in range(2)]
    referee = Referee(Terms(game, options, 60, 4), "1", 1, bots, [0, 0])
    await referee.play()
    assert (module["GAMES"], referee.loss) == ([id], None)
    assert len(path.read_text().splitlines()) < 25
    assert (bots[0].last.state is None) == game.has_secrets
    if id == "words":
        assert [played.move is None for played in bots[0].last.moves[:2]] == [False, True]


@pytest.mark.parametrize("seat", [0, 1])
async def test_swarms_new_bot_beats_a_team_that_stands_still(seat, tmp_path):
    new("swarm", str(path := tmp_path / "bot.py"))
    bots = [InProcess(lambda turn: "HOLD")]
    bots.insert(seat, InProcess(runpy.run_path(str(path))["choose"]))
    outcome = await Referee(Terms(load("swarm"), {}, 60, 0), "1", seat, bots, [0, 0]).play()
    assert (outcome.winners, outcome.reason) == ((seat,), "last_team")


@pytest.mark.parametrize("name", ["bot.js", "bot.MJS", "bot.c", "bot.py.txt"])
def test_a_new_bot_is_not_written_under_another_languages_name(tmp_path, name):
    with pytest.raises(TyperException, match="writes Python"):
        new("oware", str(tmp_path / name))
    new("oware", str(tmp_path / "mine"))
    assert [path.name for path in tmp_path.iterdir()] == ["mine.py"]


def test_no_file_is_replaced(tmp_path):
    for name in "bot.py", "games.ogn":
        (tmp_path / name).write_text("mine")
    with pytest.raises(TyperException, match="exists already"):
        new("oware", str(tmp_path / "bot.py"))
    with pytest.raises(TyperException, match="exists already"):
        RecordWriter(str(tmp_path / "games.ogn"), Terms(load("oware"), {}, 1, 0), [])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine", "mine"]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("level:7", "level:1 to level:6"),
        ("absent.py", "no file absent.py"),
        ("absent-program --fast", "no file or program 'absent-program'"),
        ("python 'bot", "never closed"),
        (" ", "cannot be empty"),
        (os.path.relpath(JAVASCRIPT.parents[2] / "LICENSE"), "not a program"),
    ],
)
def test_a_player_that_cannot_be_run_is_named(text, problem):
    with pytest.raises(TyperException, match=problem):
        player_from(text)


def test_a_command_is_named_after_its_script():
    assert player_from(f'"{sys.executable}" "{__file__}" --depth 3').name == "test_match"


def test_each_seed_is_played_from_both_seats():
    first, second, third = fixtures(2, 3, seed=5)
    assert (first.seated, second.seated, third.seated) == ((0, 1), (1, 0), (0, 1))
    assert first.seed == second.seed != third.seed


@pytest.mark.parametrize(
    ("tally", "elo"),
    [
        # Wilson's intervals are 0.6570 to 0.8245 for 75 of 100, and from 0.7225 for 10 of 10.
        (Tally(70, 10, 20), (191, 113, 269)),
        (Tally(10, 0, 0), (None, 166, None)),
        (Tally(0, 0, 10), (None, None, -166)),
    ],
)
def test_elo_and_its_error_bars(tally, elo):
    assert tuple(tally.figures()[key] for key in ("elo", "elo_low", "elo_high")) == elo


def test_a_short_clean_sweep_does_not_read_as_if_the_loser_were_ahead():
    report = Report(["good", "bad"])
    for fixture in fixtures(2, 2, seed=5):
        report.add(Result(fixture, [], Outcome((fixture.seated.index(0),), "resignation"), None))
    _, good, bad, _, pair = report.lines()
    assert good.endswith(" +inf (-113 to +inf)")
    assert bad.endswith(" -inf (-inf to +113)")
    assert pair.endswith("Too few games to tell which is better.")
