import gzip
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from playhall.store import automatic_backup, database
from playhall.store.automatic_backup import SPARE_BYTES, NoRoom, back_up_if_changed, remove_expired
from playhall.store.database import migrate, open_folder
from playhall.store.errors import StoreError
from playhall.store.folder import DATABASE_FILE
from playhall.store.kept_backups import DAY, OF_POSTGRESQL, OF_SQLITE, Backup, backups_in, outdated
from playhall.store.postgres import connected, hall_revision, open_postgres
from playhall.store.sqlite_files import copy_pages, reader_of
from tests.databases import IN_ENGLISH
from tests.store.kept.questions import FOLDER

START = 2000 * 7 * DAY


@pytest.fixture
def data(tmp_path):
    """The hall that 0.1.0 left."""
    (tmp_path / DATABASE_FILE).write_bytes(gzip.decompress((FOLDER / "0.1.0.sqlite3.gz").read_bytes()))
    return tmp_path


def sql(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def change(data):
    sql(data / DATABASE_FILE, "UPDATE users SET bio = bio || '!'")


def free_space(monkeypatch, free):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free()))


def test_a_hall_that_has_lost_its_data_names_the_backup_that_holds_it(tmp_path, caplog):
    with open_folder(tmp_path):
        backup = back_up_if_changed(tmp_path, START)
    with open_folder(tmp_path):
        assert "starts empty" not in caplog.text
    (tmp_path / DATABASE_FILE).unlink()
    with open_folder(tmp_path):
        assert f"starts empty. To get it back, stop the hall and restore {backup}" in caplog.text


def test_tries_at_an_upgrade_share_one_backup_of_the_earlier_data(data, monkeypatch):
    def try_in_vain():
        with monkeypatch.context() as patched:
            patched.setattr(database, "_upgrade", lambda *_: 1 / 0)
            with pytest.raises(ZeroDivisionError), open_folder(data):
                pass

    try_in_vain()
    (data / "backups" / ".draft.left-by-a-crash").touch()
    try_in_vain()
    (first,) = (data / "backups").iterdir()
    assert (first.stat().st_mode | first.parent.stat().st_mode) & 0o077 == 0
    change(data)
    bios = sql(data / DATABASE_FILE, "SELECT bio FROM users")
    with open_folder(data):
        older, newer = (backup.path for backup in backups_in(data))
    assert older == first
    assert sql(older, "SELECT bio FROM users") != sql(newer, "SELECT bio FROM users") == bios
    assert sql(newer, "SELECT * FROM alembic_version") == [("0004",)]


@pytest.mark.parametrize("cause", ["needs 1 MB more", "File exists"])
def test_there_is_no_upgrade_without_a_backup(data, monkeypatch, cause):
    if "MB" in cause:
        free_space(monkeypatch, lambda: SPARE_BYTES)
    else:
        (data / "backups").touch()
    with pytest.raises(StoreError, match=f"{cause}.*not upgraded"), open_folder(data):
        pass
    assert sql(data / DATABASE_FILE, "SELECT * FROM alembic_version") == [("0004",)]
    assert not list(data.glob("backups/*"))


def test_postgresql_is_not_upgraded_without_a_backup(databases, tmp_path):
    (tmp_path / "backups").touch()
    with databases.new(IN_ENGLISH) as url:
        with connected(url) as engine:
            migrate(engine, "0004")
        with pytest.raises(StoreError, match="not upgraded"), open_postgres(url, tmp_path):
            pass
        assert hall_revision(url) == "0004"


def test_a_damaged_backup_is_replaced_and_a_damaged_hall_replaces_none(data):
    first = back_up_if_changed(data, START)
    assert back_up_if_changed(data, START + DAY) is None
    first.write_bytes(first.read_bytes()[:-9000])
    assert back_up_if_changed(data, START + 2 * DAY)
    before = set(first.parent.iterdir())
    change(data)
    with (data / DATABASE_FILE).open("r+b") as file:
        file.seek(-4096, 2)
        file.write(b"\xff" * 4096)
    with pytest.raises(StoreError, match=r"damaged|malformed"):
        back_up_if_changed(data, START + 99 * DAY)
    assert set(first.parent.iterdir()) == before


def test_a_copy_is_of_one_moment_although_the_hall_writes_between_its_steps(data):
    hall, copy, steps = data / DATABASE_FILE, data / "copy", []
    sql(hall, "PRAGMA journal_mode=WAL")
    sql(hall, "CREATE TABLE ballast AS SELECT zeroblob(2000000)")
    before = sql(hall, "SELECT bio FROM users")
    copy.touch()
    with closing(reader_of(hall)) as original:
        copy_pages(original, copy, lambda: steps.append(change(data)))
    assert 3 < len(steps) < 9
    assert sql(copy, "SELECT bio FROM users") == before


def test_a_small_disk_holds_fewer_and_is_never_filled(data, monkeypatch):
    size = (data / DATABASE_FILE).stat().st_size
    monkeypatch.setattr(automatic_backup, "SPARE_BYTES", size)
    free_space(monkeypatch, lambda: 7 * size - sum(path.stat().st_size for path in data.glob("backups/*")))
    for day in range(6):
        change(data)
        back_up_if_changed(data, START + day * DAY)
    assert [backup.number for backup in backups_in(data)] == [4, 5, 6]
    change(data)
    # Something else fills the disk while the copy is made.
    free_space(monkeypatch, iter([9 * size, 0]).__next__)
    with pytest.raises(NoRoom):
        back_up_if_changed(data, START + 99 * DAY)
    assert len(list(data.glob("backups/*"))) == 3


def test_without_daily_backups_only_the_halls_own_expire(data):
    made, own = back_up_if_changed(data, now := time.time()), data / "backups" / "mine.sqlite3"
    own.touch()
    remove_expired(data, OF_SQLITE, now + 29 * DAY)
    remove_expired(data, OF_POSTGRESQL, now + 31 * DAY)
    assert made.exists()
    remove_expired(data, OF_SQLITE, now + 31 * DAY)
    assert list(own.parent.iterdir()) == [own]


def kept_after(days, first_kind="daily"):
    """The days of the backups that are left, when one was made on each of these in turn."""
    kept = []
    for number, day in enumerate(days):
        kept.append(Backup(Path(), number, "daily" if number else first_kind, START + day * DAY, 0))
        kept = [backup for backup in kept if backup not in outdated(kept, START + day * DAY)]
    return [(backup.made_at - START) / DAY for backup in kept]


def test_seven_daily_and_four_weekly_ones_stay():
    assert kept_after(range(69)) == [42, 49, 56, 62, 63, 64, 65, 66, 67, 68]


def test_downloads_do_not_push_out_the_mornings_backup():
    assert kept_after([0, 1, 1.25, 1.5, 1.75]) == [0, 1, 1.75]


def test_none_outlasts_31_days_not_even_that_of_an_upgrade():
    assert kept_after(range(31), "before-upgrade")[0] == 0
    assert kept_after(range(32), "before-upgrade")[0] > 0
    assert kept_after([0, 10, 20, 31]) == [10, 20, 31]


def test_the_last_before_a_long_gap_stays_for_a_week():
    assert kept_after([0, 1, 2, 400, 407]) == [2, 400, 407]
    assert kept_after([0, 1, 2, 400, 408]) == [400, 408]


def test_a_wrong_date_neither_loses_the_good_ones_nor_keeps_its_own():
    assert kept_after([0, 1, 2, -9000, 3])[:3] == [0, 1, 2]
    assert kept_after([9000, 1, 2]) == [9000, 1, 2]
    assert kept_after([9000, 1, 31]) == [1, 31]
