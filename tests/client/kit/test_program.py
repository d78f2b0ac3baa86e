import os
import sys

import pytest

from playhall.client.kit import referee
from playhall.client.kit.program import Command, Program
from playhall.client.kit.referee import Referee, Terms
from playhall.games import load

FIRST = "import json; print(json.loads(input())['legal'][0])"
STEADY = "import json, sys\nfor line in sys.stdin: print(json.loads(line)['legal'][0])"


def command(source):
    return Command((sys.executable, "-S", "-c", source))


async def played(first, move_time=60):
    programs = [Program(first), Program(command(STEADY))]
    match = Referee(Terms(load("oware"), {}, move_time, 0), "1", 1, programs, [0, 60])
    try:
        return await match.play(), match
    finally:
        for program in programs:
            await program.close()


@pytest.mark.parametrize(
    ("source", "reason", "text"),
    [
        ("print('a')", "illegal_move", "played 'a': "),
        ("print('A' * 200_000)", "illegal_move", "printed a line of over 65,536 bytes"),
        ("pass", "crash", "ended without giving a move"),
        ("raise SystemExit(3)", "crash", "crashed (exit status 3)"),
    ],
)
async def test_a_fault_loses_and_comes_with_the_end_of_stderr(source, reason, text):
    noise = "import sys; print('noise\\n' * 50_000 + 'last words', file=sys.stderr)\n"
    outcome, match = await played(command(noise + source))
    assert (outcome.winners, outcome.reason, match.loss.stderr[-1]) == ((1,), reason, "last words")
    assert match.loss.text.startswith(text)


async def test_a_bot_that_hangs_loses_on_time(monkeypatch):
    monkeypatch.setattr(referee, "STARTING_SECONDS", 0)
    outcome, _ = await played(command("import time; time.sleep(200)"), move_time=0.01)
    assert (outcome.winners, outcome.reason) == ((1,), "time")


async def test_a_command_may_end_after_each_move():
    outcome, match = await played(command(FIRST))
    assert (match.loss, len(match.moves) > 4) == (None, True)
    assert outcome.reason not in ("crash", "time")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
async def test_a_file_runs_as_any_editor_saves_it_beside_its_modules_and_with_no_token(tmp_path, monkeypatch, encoding):
    monkeypatch.setitem(os.environ, "PLAYHALL_TOKEN", "secret")
    (tmp_path / "helper.py").write_text("WORD = 'caf'")
    source = "import os, helper\r\ndef choose(turn): return helper.WORD + 'é' + os.getenv('PLAYHALL_TOKEN', '')\r\n"
    (tmp_path / "bot.py").write_bytes(source.encode(encoding))
    _, match = await played(Command.runner("playhall.client.kit.runner", str(tmp_path / "bot.py")))
    assert match.loss.text.startswith("played 'café': ")


@pytest.mark.parametrize(
    ("source", "helper", "text"),
    [
        ("import helper", "\n1 / 0", "does not load: helper.py, line 2: ZeroDivisionError: division by zero"),
        ("import helper", "\n(", "does not load: helper.py, line 2: SyntaxError: '(' was never closed"),
        (FIRST, "", 'give its command, in quotes: "python my_bot.py".'),
        ("GAMES = ['words']\ndef choose(turn): return 'house'", "", "from A to F. Its GAMES has no oware."),
    ],
)
async def test_a_beginners_mistake_is_named(tmp_path, source, helper, text):
    (tmp_path / "helper.py").write_text(helper)
    (tmp_path / "bot.py").write_text(source)
    _, match = await played(Command.runner("playhall.client.kit.runner", str(tmp_path / "bot.py")))
    assert match.loss.text.endswith(text)
