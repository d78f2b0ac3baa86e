import asyncio
import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from playhall.client import Client
from playhall.store.backup import back_up, find, restore
from playhall.store.database import open_folder
from playhall.store.errors import StoreError
from playhall.store.folder import DATABASE_FILE
from tests.hall_process import PLAYHALL, HallProcess, clean_environment


def playhall(hall, *arguments):
    command = [*PLAYHALL, *arguments, "--data", hall.data]
    return subprocess.run(command, capture_output=True, text=True, env=clean_environment(), cwd=hall.folder)


async def test_a_running_hall_is_backed_up_and_restored_to_that_moment(tmp_path):
    with HallProcess(tmp_path) as hall:
        async with Client(hall.url, name="Ama") as ama, Client(hall.url, name="Kofi") as kofi:
            south = await ama.create("oware", seat=0)
            north = await kofi.join(code=south.info.code)
            await south.move("E")
            assert "no folder nightly/" in (await asyncio.to_thread(playhall, hall, "backup", "nightly/")).stderr
            assert (await asyncio.to_thread(playhall, hall, "backup")).returncode == 0
            (backup,) = tmp_path.glob("*playhall-*")
            assert backup.stat().st_mode & 0o077 == 0
            await north.move("a")
            refusal = await asyncio.to_thread(playhall, hall, "restore", backup)
            assert (refusal.returncode, refusal.stderr.count("\n"), "already using" in refusal.stderr) == (1, 1, True)
        hall.kill()
        kept = tmp_path / hall.data / "backups"
        kept.mkdir(exist_ok=True)
        restored = playhall(hall, "restore", backup.rename(kept / backup.name).name)
        hall.start()
        async with Client(hall.url, token=kofi.token) as kofi:
            assert [each.move for each in kofi.matches[0].moves] == ["E"]
    with closing(sqlite3.connect(restored.stdout.split()[-1])) as former:
        assert former.execute("SELECT count(*) FROM journal WHERE entry LIKE '[\"move\"%'").fetchone() == (2,)


def test_a_bare_name_is_looked_for_here_and_then_among_what_the_hall_keeps(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hall = Path("hall")
    (hall / "backups").mkdir(parents=True)
    for file in "both", "hall/backups/both", "hall/backups/daily", "hall/replaced-1", f"hall/{DATABASE_FILE}":
        Path(file).touch()
    found = [find(Path(name), hall).as_posix() for name in ("both", "daily", "replaced-1", "usb/daily", DATABASE_FILE)]
    assert found == ["both", "hall/backups/daily", "hall/replaced-1", "usb/daily", DATABASE_FILE]


def newer(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'later'")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "There is no file"),
        (lambda path: path.write_bytes(b""), "not a backup of a hall"),
        (lambda path: path.write_text("A letter to the members. " * 99), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:-9000]), "malformed|damaged"),
        (newer, "newer version"),
    ],
)
def test_a_bad_backup_changes_nothing(tmp_path, spoil, cause):
    folder, backup = tmp_path / "data", tmp_path / "backup"
    with open_folder(folder):
        back_up(folder, backup)
    spoil(backup)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(StoreError, match=cause):
        restore(backup, folder)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_backup_overwrites_nothing(tmp_path):
    with pytest.raises(StoreError, match="no hall"):
        back_up(tmp_path, tmp_path / "backup")
    with open_folder(tmp_path):
        with pytest.raises(StoreError, match="already there"):
            back_up(tmp_path, tmp_path / DATABASE_FILE)
        with pytest.raises(StoreError, match="No such file"):
            back_up(tmp_path, tmp_path / "no" / "folder")


def test_what_root_restores_belongs_to_the_owner_of_the_folder(tmp_path, monkeypatch):
    with open_folder(tmp_path / "hall"):
        back_up(tmp_path / "hall", tmp_path / "backup")
    given = {}
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(os, "chown", lambda file, *owner, **_: given.update({file.stat().st_ino: owner}))
    restore(tmp_path / "backup", folder := tmp_path / "new")
    assert given == {file.stat().st_ino: (folder.stat().st_uid, folder.stat().st_gid) for file in folder.iterdir()}
