"""Runs the manual's Python. An example that needs a reader, a rival or a tournament is given one by its scene."""

import ast
import asyncio
import doctest
import re
from random import Random

import pytest
from msgspec import json
from typer.testing import CliRunner

from playhall.cli import app
from playhall.engines import compiled
from playhall.games.described_checks import read_board
from playhall.server.workers import computers
from tests.manual.examples import ROOT, write_files_of, written_in

EXAMPLES = written_in("python", "pycon")
SESSIONS = [each for each in EXAMPLES if each.text.startswith(">>>")]
QUOTATIONS = [each for each in EXAMPLES if each.text.startswith(" ")]
PLAYERS = [each for each in EXAMPLES if re.search(r"^(GAMES =|def tactic\()", each.text, re.MULTILINE)]
PROGRAMS = [each for each in EXAMPLES if each not in (*SESSIONS, *QUOTATIONS, *PLAYERS)]


def check_session(example):
    test = doctest.DocTestParser().get_doctest(example.text, {}, str(example), example.page, example.line)
    assert doctest.DocTestRunner().run(test) == (0, example.text.count(">>>"))


@pytest.mark.parametrize("example", SESSIONS, ids=str)
def test_a_session_prints_what_it_shows_without_level_6(example, monkeypatch):
    monkeypatch.setattr(compiled, "is_installed", lambda: False)
    monkeypatch.setattr(compiled, "is_ready", lambda: False)
    check_session(example)


@pytest.mark.parametrize("example", SESSIONS, ids=str)
def test_a_session_prints_what_it_shows_with_level_6(example, compiled_engines):
    check_session(example)


@pytest.mark.parametrize("example", QUOTATIONS, ids=str)
def test_an_indented_example_is_in_the_source(example):
    assert any(example.text in file.read_text("utf-8") for file in (ROOT / "src").rglob("*.py"))


@pytest.mark.parametrize("example", PLAYERS, ids=str)
def test_a_bot_or_a_tactic_plays_with_no_fault(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(example.text, "utf-8")
    game = "swarm" if "def tactic" in example.text else "oware"
    result = CliRunner().invoke(
        app, f"bot match {game} mine.py level:1 --games 2 --jobs 1 --move-time 30 --seed 1 --json"
    )
    assert json.decode(result.stdout)["faults"] == []


async def run(example, hall, replacements=(), **names):
    """In the test's event loop, and with the test's hall in place of the reader's. Gives the names that it defined."""
    text = re.sub(r"asyncio\.run\((.*)\)", r"await \1", example.text).replace(
        "127.0.0.1:8000", f"127.0.0.1:{hall.port}"
    )
    for old, new in dict(replacements).items():
        text = text.replace(old, new)
    if running := eval(compile(text, str(example), "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), names):
        await running
    return names


async def challenge_the_bot(example, hall, monkeypatch):
    ama = await hall.guest("Ama", password="a long password", register=True)
    bot = await ama.create_bot("Firstmove")
    monkeypatch.setenv("PLAYHALL_TOKEN", bot.token)
    async with asyncio.TaskGroup() as tasks:
        running = tasks.create_task(run(example, hall))
        while not (await ama.profile(bot.user.id)).online:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        match = await ama.answer_to(await ama.challenge(bot.user.id, "oware", seat=1))
        assert (await match.until(lambda state: state.ply)).last.move == "A"
        running.cancel()


async def hold_the_tournament(example, hall, monkeypatch):
    ama, kofi = await hall.guest("Ama"), await hall.guest("Kofi")
    cup = await kofi.create_tournament("Cup", "oware", "round_robin")
    await kofi.enter_tournament(cup.id)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(run(example, hall, {"482913": cup.state.code}, client=ama, random=Random(1)))
        await cup.until(lambda state: len(state.standings) == 2)
        await cup.start()
        match = await anext(cup.matches())
        async for state in match.turns():
            await (match.resign() if state.ply > 1 else match.move(state.legal[0]))


async def draw_the_board(example, hall, monkeypatch):
    read_board(json.encode((await run(example, hall))["board"].view()))


async def just_run(example, hall, monkeypatch):
    await run(example, hall)


SCENES = {
    "run_bot(": (challenge_the_bot, ""),
    "enter_tournament(": (hold_the_tournament, r"1\n"),
    "board = Board(": (draw_the_board, ""),
    "I play": (just_run, r"(I play [A-F]\n)+I (won|did not win)\.\n"),
    "hers.state.outcome": (just_run, r"Result\(winners=.*\) after \d+ moves\n"),
    "my_turns": (just_run, r"Moved in oware\. The answer is due on \d{4}-\d\d-\d\d\.\n"),
    "records.read(": (just_run, r'(?s)(\{.*"checkers".*){3}'),
}
"""By some words of the example: its scene, and what it prints. Any other only has to run."""


def test_every_scene_has_its_example():
    assert [words for words in SCENES if not any(words in each.text for each in PROGRAMS)] == []


@pytest.mark.parametrize("example", PROGRAMS, ids=str)
async def test_a_program_runs(example, live, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(computers, "PAUSE_SECONDS", 0)
    write_files_of(example.page, tmp_path)
    scene, printed = next((each for words, each in SCENES.items() if words in example.text), (just_run, "(?s).*"))
    await scene(example, live, monkeypatch)
    assert re.fullmatch(printed, capsys.readouterr().out)
