import asyncio
import os
import sqlite3
import time
from contextlib import aclosing, closing

from playhall.client import Client
from playhall.server import backups
from playhall.server.backups import AutomaticBackups
from playhall.server.http import backup_download
from playhall.server.settings import Settings
from playhall.store.automatic_backup import back_up_if_changed
from playhall.store.database import open_folder
from playhall.store.kept_backups import DAY, backups_in
from tests.hall.rig import PASSWORD
from tests.live import eventually


async def owner_of(hall):
    owner = await hall.guest("Owner")
    await owner.request("register", password=PASSWORD)
    await owner.request("claim_hall", key=hall.owner_key)
    return owner


async def test_one_is_made_after_the_start_and_again_only_when_it_is_old_and_outdated(tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "LOOK_SECONDS", 0.01)
    with open_folder(tmp_path):
        async with aclosing(AutomaticBackups(Settings(data=str(tmp_path)))) as automatic, asyncio.timeout(60):
            assert automatic.status().newest_at is None
            await eventually(automatic.newest)
            await automatic.bring_up_to_date()
        (first,) = backups_in(tmp_path)
        os.utime(first.path, (long_ago := time.time() - 2 * DAY,) * 2)
        async with aclosing(AutomaticBackups(Settings(data=str(tmp_path)))) as automatic:
            await eventually(lambda: automatic.status().current_at > 1000 * (long_ago + DAY))
            assert [each.path for each in backups_in(tmp_path)] == [first.path]


async def test_restarts_are_no_change_although_the_hall_notes_them(unstarted, monkeypatch):
    hall = await unstarted.start()
    async with Client(hall.url, name="Ama"):
        pass
    await hall.stop()
    await hall.start()
    assert back_up_if_changed(hall.data, time.time())
    await hall.stop()
    monkeypatch.setattr("playhall.server.core.runtime.calendar_ms", lambda: int(1000 * (time.time() + 2 * DAY)))
    await hall.start()
    await hall.get("/api/lobby")
    assert back_up_if_changed(hall.data, time.time()) is None


async def test_the_owner_downloads_the_hall_as_it_is_now(live, tmp_path, monkeypatch, caplog):
    back_up_if_changed(live.data, time.time())
    owner = await owner_of(live)
    with monkeypatch.context() as patched:
        patched.setattr(backup_download, "WAIT_SECONDS", 0)
        assert (await live.get("/api/backup", owner.token))[1]["reason"] == "backup_under_way"
    async with live.http.get(f"{live.url}/api/backup", headers={"Authorization": f"Bearer {owner.token}"}) as response:
        (tmp_path / "download").write_bytes(await response.read())
    with closing(sqlite3.connect(tmp_path / "download")) as download:
        assert download.execute("SELECT name FROM users WHERE role = 'owner'").fetchall() == [("Owner",)]
    assert "downloads the backup 00002-daily" in caplog.text


async def test_a_hall_with_no_backup_to_give_says_why(unstarted, database_url):
    hall = await unstarted.start(database=database_url)
    if not database_url:
        (hall.data / "backups").touch()
    _, refusal = await hall.get("/api/backup", (await owner_of(hall)).token)
    assert refusal["reason"] == ("backup_postgresql" if database_url else "backup_failed")
