import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event
from sqlalchemy.engine import Engine

from playhall.hall.storage.writes import Account, Token
from playhall.store import backup, transfer
from playhall.store.database import migrate, open_folder
from playhall.store.errors import StoreError
from playhall.store.folder import DATABASE_FILE
from playhall.store.lease import leased
from playhall.store.postgres import connected, hall_revision
from playhall.store.transfer import back_up, copy_folder, restore
from tests.databases import IN_ENGLISH, opened, rows_of
from tests.server.http.archive.shelf import store
from tests.server.http.archive.test_search import some_matches


@pytest.fixture
def folder(tmp_path):
    with open_folder(folder := tmp_path / "data") as engine:
        store(engine, [*(Account(id, f"É{id}", f"é{id}", muted=id % 2 == 0) for id in range(1, 602)), *some_matches()])
    return folder


def rows(url=None, folder=None):
    with opened(url, folder) as engine:
        return rows_of(engine)


def run(url, sql):
    with connected(url) as engine, engine.begin() as connection:
        result = connection.exec_driver_sql(sql)
        return result.all() if result.returns_rows else None


def test_a_hall_goes_to_postgres_and_back_unchanged(folder, postgres_url, tmp_path):
    file, own = (folder / DATABASE_FILE).read_bytes(), run(postgres_url, "SELECT hall FROM lease")
    counts = copy_folder(folder, postgres_url)
    assert (counts["users"], counts["archive"], (folder / DATABASE_FILE).read_bytes()) == (601, 150, file)
    assert run(postgres_url, "SELECT hall FROM lease") == own
    back_up(postgres_url, tmp_path / "backup")
    backup.restore(tmp_path / "backup", tmp_path / "again")
    assert rows(folder=folder) == rows(postgres_url) == rows(folder=tmp_path / "again")


def test_a_running_source_and_a_used_target_are_refused(folder, postgres_url, monkeypatch):
    with open_folder(folder), pytest.raises(StoreError, match="already using the data folder"):
        copy_folder(folder, postgres_url)
    monkeypatch.setattr(transfer, "leased", lambda url, data, wait: leased(url, data))
    with leased(postgres_url, folder) as held:
        store(held.engine, [Account(700, "Ama", "ama")])
        with pytest.raises(StoreError, match="server is using"):
            restore(folder / DATABASE_FILE, postgres_url, folder)
    with pytest.raises(StoreError, match="already holds a hall"):
        copy_folder(folder, postgres_url)
    assert run(postgres_url, "SELECT id FROM users") == [(700,)]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("NEW.won = true; RETURN NEW", "differs at row .* seats"),
        ("RETURN NULL", "differs at row 1 of the table seats"),
        ("RAISE 'no space left'", "no space left"),
        ("UPDATE lease SET epoch = epoch + 1; RETURN NEW", "server is using"),
    ],
)
def test_a_restore_that_goes_wrong_changes_nothing(folder, postgres_url, fault, cause):
    run(postgres_url, f"CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {fault}; END $$")
    run(postgres_url, "CREATE TRIGGER fault BEFORE INSERT ON seats FOR EACH ROW EXECUTE FUNCTION fault()")
    with connected(postgres_url) as engine:
        store(engine, [Account(700, "Ama", "ama")])
    before = rows(postgres_url)
    with pytest.raises(StoreError, match=cause):
        restore(folder / DATABASE_FILE, postgres_url, folder)
    assert rows(postgres_url) == before


def test_a_backup_is_of_one_moment(postgres_url, tmp_path):
    def meanwhile(connection, cursor, statement, *rest):
        if statement.startswith("INSERT INTO users"):
            store(engine, [Account(2, "Kofi", "kofi"), Token("digest", 2, "", 0)])

    with connected(postgres_url) as engine:
        store(engine, [Account(1, "Ama", "ama")])
        before = rows_of(engine)
        event.listen(Engine, "after_cursor_execute", meanwhile)
        try:
            back_up(postgres_url, tmp_path / DATABASE_FILE)
        finally:
            event.remove(Engine, "after_cursor_execute", meanwhile)
        assert rows(folder=tmp_path) == before != rows_of(engine)


def test_a_backup_upgrades_nothing(databases, tmp_path):
    with databases.new(IN_ENGLISH) as url:
        with connected(url) as engine:
            migrate(engine, "0002")
        back_up(url, tmp_path / "backup")
        with closing(sqlite3.connect(tmp_path / "backup")) as file:
            assert file.execute("SELECT * FROM alembic_version").fetchall() == [(hall_revision(url),)] == [("0002",)]
