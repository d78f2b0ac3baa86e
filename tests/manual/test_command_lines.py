"""Every command line of the manual is parsed by the real program. Those that end by themselves are run too."""

import asyncio
import re
from functools import cache
from importlib.util import find_spec
from itertools import groupby

import pytest
from typer import TyperException
from typer.main import get_command
from typer.testing import CliRunner

from playhall.cli import app
from playhall.client import Client
from playhall.engines import compiled
from tests.live import LiveHall
from tests.manual.examples import ROOT, write_files_of, written_in

LINES = [(each, words) for each in written_in("sh", "console", "bat", "inline") for words in each.commands() if words]
BEFORE_THE_PROGRAM = re.compile(r"(do |sudo (-u \S+ )?|uvx (--\S+ .+? )*|docker .*exec (-\S+ )*\S+ |[A-Z_]+=\S* )*")
RUN = re.compile(
    r"--help|--version|analyse |backup|users|records |puzzles |engine "
    r"|game new|bot (new|match)|swarm (new|example|contest)"
)
"""The others serve until they are stopped, open a window, or replace a hall."""
READERS_OWN = re.compile(r"(^| )[/~]|://|hub:|uci:|…|\*|\b(FILE|FOLDER|GAME)\b|k3Fq9xTb2mWd")
"""Paths, addresses, programs and ids that only the reader has."""
BRIEFLY = {
    "bot match": ["--games", "2", "--move-time", "30"],
    "swarm contest": ["--map", "open", "--cells", "2", "--move-time", "30"],
}


def arguments_of(words):
    for place, word in enumerate(words):
        if word.rpartition("/")[2] == "playhall" and BEFORE_THE_PROGRAM.fullmatch(" ".join([*words[:place], ""])):
            return words[place + 1 :]
    return None


PLAYHALL = [(example, arguments) for example, words in LINES if (arguments := arguments_of(words))]
RUNNABLE = [
    (example, arguments)
    for example, arguments in PLAYHALL
    if example.language != "inline" and RUN.match(line := " ".join(arguments)) and not READERS_OWN.search(line)
]


@cache
def parser(whole):
    """The real program with nothing behind its commands. A sentence may name a command without all that it needs."""
    commands = [get_command(app)]
    for command in commands:
        commands += getattr(command, "commands", {}).values()
        command.callback = None
        if not whole:
            command.invoke_without_command, command.no_args_is_help = True, False
            for parameter in command.params:
                parameter.required = False
    return commands[0]


def mistake_in(arguments, whole):
    try:
        parser(whole).main(arguments, "playhall", standalone_mode=False)
    except TyperException as mistake:
        return mistake.format_message()
    return None


def test_the_program_takes_every_line():
    assert len(PLAYHALL) > 50
    mistakes = {f"{each} {arguments}": mistake_in(arguments, each.language != "inline") for each, arguments in PLAYHALL}
    assert {line: mistake for line, mistake in mistakes.items() if mistake} == {}


@pytest.mark.parametrize("line", ["serve --hots x", "bot mend", "bot match oware a.py b.py --games many", "restore"])
def test_a_wrong_line_would_be_noticed(line):
    assert mistake_in(arguments_of(f"sudo -u playhall /opt/bin/playhall {line}".split()), whole=True)


def test_every_module_and_target_of_make_exists():
    modules = {words[2] for _, words in LINES if re.search(r"python3?$", words[0]) and words[1:2] == ["-m"]}
    targets = {words[1] for _, words in LINES if words[0] == "make" and words[1:]}
    assert modules
    assert targets
    assert [each for each in modules if not each.endswith(".NAME") and not find_spec(each)] == []
    assert targets <= set(re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(), re.MULTILINE))


def test_every_benchmark_is_listed():
    files = [file for file in (ROOT / "bench").rglob("*.py") if "node_modules" not in file.parts]
    programs = [file for file in files if "__main__" in file.name + file.read_text("utf-8")]
    modules = {".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__main__") for file in programs}
    assert modules == {words[2] for each, words in LINES if each.page == "contributor/benchmarks.md" and "-m" in words}


@pytest.fixture(scope="module")
def hall_with_ama(tmp_path_factory):
    async def make():
        async with LiveHall(tmp_path_factory.mktemp("manual")) as hall:
            await hall.start()
            async with Client(hall.url, name="Ama", password="a long password", register=True):
                return hall.data

    return asyncio.run(make())


@pytest.mark.parametrize(
    "lines", [pytest.param(list(lines), id=page) for page, lines in groupby(RUNNABLE, lambda line: line[0].page)]
)
def test_a_pages_lines_run_in_their_order(lines, hall_with_ama, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PLAYHALL_DATA", str(hall_with_ama))
    monkeypatch.setattr(compiled, "is_installed", lambda: False)
    monkeypatch.setattr(compiled, "is_ready", lambda: False)
    write_files_of(lines[0][0].page, tmp_path)
    for example, arguments in lines:
        result = CliRunner().invoke(app, arguments + BRIEFLY.get(" ".join(arguments[:2]), []), catch_exceptions=False)
        assert result.exit_code == 0, f"{example}: {result.output}"
