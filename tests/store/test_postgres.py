import os
from pathlib import Path

import pytest

from playhall.store import postgres
from playhall.store.database import revisions
from playhall.store.errors import StoreError
from playhall.store.lease import leased
from playhall.store.postgres import connected, hall_revision, open_postgres
from tests.databases import IN_ENGLISH, PASSWORD


def refusal(url):
    with pytest.raises(StoreError) as caught, open_postgres(url, Path(os.devnull)):
        pass
    assert "\n" not in str(caught.value)
    assert PASSWORD not in str(caught.value)
    return str(caught.value)


def test_a_mistaken_url_is_named_without_its_password(postgres_url):
    assert "does not exist" in refusal(f"{postgres_url}x?password={PASSWORD}")
    assert "invalid connection option" in refusal(f"{postgres_url}?colour=red")
    assert "%40" in refusal(postgres_url.replace(PASSWORD, f"a@{PASSWORD}"))
    assert "a URL like" in refusal(f"postgresql://playhall:{PASSWORD}/hall")


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_cannot_hold_every_name_is_refused(databases, encoding):
    with databases.new(f"TEMPLATE template0 ENCODING '{encoding}'") as url:
        assert f"is in {encoding}, and Playhall needs UTF8" in refusal(url)


def test_a_newer_database_is_refused(postgres_url):
    with connected(postgres_url) as engine, engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    assert "newer version" in refusal(postgres_url)


def test_a_database_is_not_upgraded_under_a_running_hall(postgres_url, tmp_path, monkeypatch):
    with leased(postgres_url, tmp_path):
        monkeypatch.setattr(postgres, "revisions", lambda: ["later", *revisions()])
        assert "An earlier version of Playhall is using" in refusal(postgres_url)


def test_looking_for_a_hall_makes_none(databases):
    with databases.new(IN_ENGLISH) as url:
        for _ in range(2):
            with pytest.raises(StoreError, match="There is no hall"):
                hall_revision(url)
