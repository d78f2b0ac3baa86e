"""From a hall that the release before really made, to this one, and back."""

import signal
import subprocess
import sys
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

import pytest

from playhall.client import Client
from tests.databases import IN_ENGLISH
from tests.hall_process import PLAYHALL, HallProcess, clean_environment
from tests.live import eventually

RELEASE_BEFORE = "9ef9455"
KILLED_HALFWAY = """
import os, runpy, signal, sqlalchemy

@sqlalchemy.event.listens_for(sqlalchemy.Engine, "after_cursor_execute")
def kill(connection, cursor, statement, *rest):
    if statement.startswith("UPDATE alembic_version SET version_num='0012'"):
        os.kill(os.getpid(), signal.SIGKILL)

runpy.run_module("playhall", run_name="__main__")
"""


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    """The variables that make `playhall` the release before."""
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.run(
        ["git", "archive", RELEASE_BEFORE, "src"], capture_output=True, cwd=Path(__file__).parents[2]
    )
    if archive.returncode:
        pytest.skip("This checkout has no history. tests/store upgrades that release's kept hall.")
    subprocess.run(["tar", "x"], input=archive.stdout, cwd=folder, check=True)
    return {"PYTHONPATH": str(folder / "src")}


@pytest.fixture(params=["sqlite", "postgresql"])
def new_database(request):
    """Gives the options that name an empty database."""
    if request.param == "sqlite":
        yield list
        return
    databases = request.getfixturevalue("databases")
    with ExitStack() as stack:
        yield lambda: ["--database", stack.enter_context(databases.new(IN_ENGLISH))]


def run(*command, **variables):
    return subprocess.run(command, capture_output=True, text=True, env=clean_environment(**variables), timeout=120)


async def use(url):
    """Leaves a match under way, and a round with one board decided and one in play."""
    async with AsyncExitStack() as stack:
        ama, kofi, *entrants = [await stack.enter_async_context(Client(url, name=f"Player {n}")) for n in range(6)]
        south = await ama.create("oware", seat=0)
        await kofi.join(code=south.info.code)
        await south.move("E")
        cup = await ama.create_tournament("Cup", "oware", "round_robin")
        for entrant in entrants:
            await entrant.enter_tournament(cup.id)
        await cup.start()
        ends = [await entrant.next_match() for entrant in entrants]
        decided, playing = (end for end in ends if end.my_turn)
        await decided.move("A")
        await decided.resign()
        await playing.move("E")
        to_move = next(
            each for each, end in zip(entrants, ends, strict=True) if end.id == playing.id and end is not playing
        )
        return cup.id, kofi.token, to_move.token


async def play_on(url, cup, *tokens):
    async with AsyncExitStack() as stack:
        players = [await stack.enter_async_context(Client(url, token=token)) for token in tokens]
        tournament = await players[0].follow_tournament(cup)

        def results():
            return sum(bool(board.result) for board in tournament.boards.values())

        assert results() == 1
        for player in players:
            (match,) = player.matches
            assert [each.move for each in match.moves] == ["E"]
            await match.move("a")
            await match.resign()
        await eventually(lambda: results() == 2)


@pytest.mark.slow
async def test_a_hall_in_use_survives_a_killed_upgrade_and_can_go_back(earlier, new_database, tmp_path, unstarted):
    database = new_database()
    with HallProcess(tmp_path, *database, env=earlier) as hall:
        left = await use(hall.url)
        # On SQLite it is killed, which leaves its moves in the log. On PostgreSQL its lease would have to run out.
        assert not database or hall.stop() == 0
    data = "--data", str(hall.data)

    killed = run(sys.executable, "-c", KILLED_HALFWAY, "serve", "--port", "0", *data, *database)
    assert killed.returncode == -signal.SIGKILL, killed.stderr
    (backup,) = (hall.data / "backups").iterdir()
    written = backup.read_bytes()
    assert str(backup) in killed.stderr

    await unstarted.start(data=str(hall.data), database=database[-1] if database else None)
    await play_on(unstarted.url, *left)
    await unstarted.stop()
    assert {path: path.read_bytes() for path in backup.parent.iterdir()} == {backup: written}

    database = new_database()
    restored = run(*PLAYHALL, "restore", backup, *data, *database, **earlier)
    assert restored.returncode == 0, restored.stderr
    with HallProcess(tmp_path, *database, env=earlier) as hall:
        await play_on(hall.url, *left)
