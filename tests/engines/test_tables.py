"""Keeping a table whole, whatever happens to its builder or its file."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

pytest.importorskip("filelock")

from playhall.engines.compiled import tables

VALUES = bytes(range(200))

STALLED_BUILDER = """
import os, pathlib, sys
from playhall.engines.compiled import tables
tables.tables_folder = lambda: pathlib.Path(sys.argv[1])
tables._computed = lambda game_id: memoryview(b"unfinished")
os.fsync = lambda file: (print("numba" in sys.modules, flush=True), input())
tables.build_tables("checkers")
"""


@pytest.fixture(autouse=True)
def builder(monkeypatch, tmp_path):
    monkeypatch.setattr(tables, "tables_folder", lambda: tmp_path / "tables")
    monkeypatch.setattr(tables, "_computed", computed := Mock(return_value=memoryview(VALUES)))
    return computed


def files():
    return sorted(path.name for path in tables.tables_folder().iterdir() if path.name != "lock")


def test_builders_at_once_make_one_read_only_table(builder):
    assert not tables.has_tables("checkers")
    together = Barrier(3)
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(lambda _: (together.wait(), tables.build_tables("checkers")), range(3)))
    assert builder.call_count == 1
    assert tables.has_tables("checkers")
    assert not tables.has_tables("italian")
    assert tables.map_table("checkers") == VALUES
    assert tables.map_table("checkers").readonly


def test_a_killed_builder_leaves_nothing_in_the_way():
    command = [sys.executable, "-c", STALLED_BUILDER, tables.tables_folder()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        imported_numba = process.stdout.readline()
        process.kill()
    assert imported_numba == "False\n"
    assert files()
    assert not tables.has_tables("checkers")
    tables.build_tables("italian")
    assert files() == [tables.table_path("italian").name]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:5], lambda data: data[:-1], lambda data: b"?" + data[1:]],
    ids=["empty", "stump", "truncated", "changed"],
)
def test_a_damaged_table_is_not_used_and_is_built_again(damage):
    tables.build_tables("checkers")
    path = tables.table_path("checkers")
    path.write_bytes(damage(path.read_bytes()))
    assert tables.map_table("checkers") is None
    assert not tables.has_tables("checkers")
    tables.build_tables("checkers")
    assert tables.map_table("checkers") == VALUES


def test_a_new_format_replaces_only_that_games_table(monkeypatch):
    tables.build_tables("checkers")
    tables.build_tables("checkers-casual")
    other = tables.table_path("checkers-casual").name
    monkeypatch.setitem(tables.FORMATS, "draughts", 99)
    assert not tables.has_tables("checkers")
    tables.build_tables("checkers")
    assert files() == [other, "checkers.99.table"]


def test_a_disk_that_fills_up_keeps_no_part(monkeypatch):
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(tables.TableError, match="No space left"):
        tables.build_tables("checkers")
    assert files() == []


def test_a_full_disk_is_refused_before_the_work(monkeypatch, builder):
    monkeypatch.setattr(tables.shutil, "disk_usage", lambda folder: SimpleNamespace(free=1000))
    with pytest.raises(tables.TableError, match="free space"):
        tables.build_tables("checkers")
    builder.assert_not_called()


def test_a_folder_that_cannot_be_made_is_refused_before_the_work(builder):
    tables.tables_folder().touch()
    with pytest.raises(tables.TableError, match="could not be written"):
        tables.build_tables("checkers")
    builder.assert_not_called()
    assert tables.map_table("checkers") is None


def test_a_table_over_the_limit_for_all_is_not_kept(monkeypatch):
    monkeypatch.setattr(tables, "MOST_BYTES", 2 * len(VALUES))
    tables.build_tables("italian")
    with pytest.raises(tables.TableError, match="more than"):
        tables.build_tables("checkers")
    assert files() == [tables.table_path("italian").name]
