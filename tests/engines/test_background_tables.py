import os
import subprocess
import sys

import pytest

from playhall.engines import analyse, background_tables

pytestmark = pytest.mark.usefixtures("compiled_engines")


@pytest.fixture
def started(monkeypatch, tmp_path):
    """The games whose builders would have been started, on a machine with no tables."""
    games = []
    monkeypatch.delenv(background_tables.SWITCH)
    monkeypatch.setattr("playhall.engines.compiled.tables.tables_folder", lambda: tmp_path / "tables")
    monkeypatch.setattr(background_tables, "_start", lambda command: games.append(command[-1]))
    background_tables.start_building.cache_clear()
    return games


def test_the_first_analysis_of_a_game_starts_one_builder(started):
    for game in ("oware", "oware", "italian"):
        analyse(game, seconds=0.001)
    assert started == ["oware", "italian"]


def test_no_builder_starts_for_a_table_that_is_there_or_on_its_way(started, monkeypatch):
    monkeypatch.setattr("playhall.engines.compiled.tables.has_tables", lambda game: game == "italian")
    with background_tables._claim("oware"):
        for game in ("italian", "oware", "russian"):
            background_tables.start_building(game)
    assert started == ["russian"]


def test_no_builder_starts_if_told_not_to_or_with_nowhere_to_write(started, monkeypatch, tmp_path):
    monkeypatch.setenv(background_tables.SWITCH, "false")
    background_tables.start_building("oware")
    monkeypatch.delenv(background_tables.SWITCH)
    (tmp_path / "tables").touch()
    background_tables.start_building("italian")
    assert started == []


@pytest.mark.skipif(sys.platform == "win32", reason="It uses a named pipe.")
def test_a_builder_outlives_its_program_at_the_lowest_priority(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    builder = [sys.executable, "-c", f"import os; out = open({str(pipe)!r}, 'w'); print(os.nice(0), file=out)"]
    program = f"from playhall.engines.background_tables import _start; _start({builder})"
    subprocess.run([sys.executable, "-c", program], capture_output=True, check=True, timeout=50)
    assert pipe.read_text() == "19\n"
