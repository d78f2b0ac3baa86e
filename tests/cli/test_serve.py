import asyncio
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
import segno

from playhall.client import Client
from playhall.store.database import open_folder
from playhall.store.folder import DATABASE_FILE
from scripts.daemons import DEPLOY, free_port
from tests.hall_process import PLAYHALL, HallProcess, clean_environment

LIKE_WINDOWS = """
import asyncio, os, sys
sys.modules["uvloop"] = sys.modules["fcntl"] = None
del os.fork, os.nice
def unsupported(*arguments):
    raise NotImplementedError
asyncio.SelectorEventLoop.add_signal_handler = unsupported
from playhall.cli import main
main()
"""


def refusal(*arguments, retried=False):
    """Its one line, after checking by its status whether the systemd unit would start it again."""
    done = subprocess.run(
        [*PLAYHALL, *map(str, arguments)], capture_output=True, text=True, env=clean_environment(), timeout=60
    )
    [final] = re.findall("^RestartPreventExitStatus=(.*)", (DEPLOY / "playhall.service").read_text(), re.MULTILINE)
    assert done.returncode in ([1] if retried else map(int, final.split()))
    assert "1" not in final.split()
    [line] = (done.stdout + done.stderr).splitlines()
    return line


def test_a_taken_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal("serve", "--data", tmp_path, "--port", port, retried=True)


@pytest.mark.parametrize("folder", ["file", "file/data"])
def test_a_data_folder_that_cannot_be_written(tmp_path, folder):
    (tmp_path / "file").touch()
    assert f"Cannot write to the data folder {tmp_path / folder}" in refusal("serve", "--data", tmp_path / folder)


def test_a_second_server_on_the_same_data(tmp_path):
    with HallProcess(tmp_path) as hall:
        line = refusal("serve", "--data", hall.data, "--port", 0, retried=True)
    assert "Another Playhall server is already using" in line


def test_a_database_that_is_not_up_yet_is_tried_again_and_a_garbled_url_is_not():
    url = f"postgresql://playhall@127.0.0.1:{free_port()}/playhall"
    assert "Cannot use the database" in refusal("serve", "--database", url, "--port", 0, retried=True)
    assert "%40" in refusal("serve", "--database", url.replace("@", ":p@ss@"), "--port", 0)


def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    with open_folder(tmp_path), closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / DATABASE_FILE).read_bytes()
    assert "from a newer version of Playhall" in refusal("serve", "--data", tmp_path, "--port", 0)
    assert (tmp_path / DATABASE_FILE).read_bytes() == before


def test_a_file_that_is_no_database(tmp_path):
    (tmp_path / DATABASE_FILE).write_text("Minutes of the annual meeting. " * 50)
    assert "file is not a database" in refusal("serve", "--data", tmp_path, "--port", 0, retried=True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--port", "high"], "--port cannot be 'high'"),
        (["serve", "--prot", "1"], "--prot"),
        (["serve", "--config", "missing.toml"], "Cannot read the settings file missing.toml"),
        (["serve", "--words", "missing.txt"], "Cannot use the word list missing.txt"),
        (["sevre"], "sevre"),
    ],
)
def test_a_mistake_on_the_command_line(arguments, cause):
    assert cause in refusal(*arguments)


def test_a_hall_on_loopback_says_how_to_share_it(tmp_path):
    with HallProcess(tmp_path) as hall:
        assert f"running at {hall.url}\n" in hall.output
        assert "--host 0.0.0.0" in hall.output


def test_a_shared_hall_prints_its_address_and_a_qr_code_of_it(tmp_path):
    with HallProcess(tmp_path, "--public-url", "http://club.test:8000/", env={"PYTHONIOENCODING": "utf-8"}) as hall:
        assert "Share this address: http://club.test:8000\n" in hall.output
        assert "It works once: http://club.test:8000/#/owner/" in hall.output
        rows = [line for line in hall.output.splitlines() if "█" in line or "▀" in line]
    top_halves = [[char in " ▄" for char in row] for row in rows]
    assert (
        top_halves
        == [list(map(bool, row)) for row in segno.make_qr("http://club.test:8000").matrix_iter(border=2)][::2]
    )


@pytest.mark.skipif(sys.platform == "win32", reason="It sends Unix signals.")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_stop_is_clean_and_tells_the_clients(tmp_path, stop):
    with HallProcess(tmp_path) as hall:
        async with Client(hall.url, name="Ama") as ama:
            match = await ama.create("oware", seat=1, bot=1)
            await match.until(lambda state: state.ply)
            events = ama.events()
            hall.process.send_signal(stop)
            assert (await anext(events)).reason == "shutting_down"
            assert await asyncio.to_thread(hall.process.wait, 30) == 0
    assert hall.output.endswith(
        "Press Ctrl-C to stop.\nPlayhall has stopped. Unfinished matches go on when it starts again.\n"
    )


@pytest.mark.skipif(sys.platform == "win32", reason="It imitates Windows.")
async def test_it_serves_without_uvloop_fork_fcntl_or_signal_handlers_and_with_cp1252(tmp_path):
    options = {"env": {"PYTHONIOENCODING": "cp1252"}, "command": (sys.executable, "-c", LIKE_WINDOWS)}
    with HallProcess(tmp_path / "李明", "--public-url", "http://club.test", **options) as hall:
        async with Client(hall.url, name="Ama") as ama:
            match = await ama.create("checkers", seat=1, bot=1)
            await match.move((await match.until(lambda state: state.ply)).legal[0])
            hall.kill()
            hall.start()
            await match.until(lambda state: state.ply == 3)
        hall.process.send_signal(signal.SIGINT)
        assert await asyncio.to_thread(hall.process.wait, 30) == 0
    assert "##############" in hall.output
    assert "Traceback" not in hall.output
