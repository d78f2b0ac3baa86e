import json
import sys

import pytest

from playhall.cli import main
from playhall.puzzles import puzzle_id, shipped
from playhall.server.workers import idle_search
from tests.live import eventually

BEFORE = "W:W21,23,24,25,26,27,28,30,31,32:B1,2,3,4,6,7,8,12,14,15"
POSITION = "B:W18,21,24,25,26,27,28,30,31,32:B1,2,3,4,6,7,8,12,14,15"


async def test_a_public_match_gives_a_puzzle_once_nobody_plays_and_export_has_it(unstarted, monkeypatch, capsys):
    monkeypatch.setattr(idle_search, "QUIET_SECONDS", 0.01)
    monkeypatch.setattr("playhall.hall.puzzles.catalogue.shipped_rows", dict)
    looks, is_idle = [], idle_search.IdleSearch._is_idle
    monkeypatch.setattr(idle_search.IdleSearch, "_is_idle", lambda self: looks.append(is_idle(self)) or looks[-1])
    live = await unstarted.start(find_puzzles=True)
    under_way = await live.table(names=("Esi", "Yaw"))
    black, white = await live.table("checkers", position=BEFORE)
    await white.until(lambda state: state.legal)
    await white.move("23-18")
    await black.until(lambda state: state.legal)
    await black.move("15x22x29")
    await white.resign()
    looks.clear()
    await eventually(lambda: len(looks) > 20)
    assert not any(looks)

    await under_way[0].abort()
    await eventually(lambda: puzzle_id("checkers", POSITION) in str(live.dump()))
    await live.stop()
    monkeypatch.setattr(sys, "argv", ["playhall", "puzzles", "export", "--game", "checkers", "--data", str(live.data)])
    with pytest.raises(SystemExit):
        main()
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert {line["position"] for line in lines} == {POSITION, *(each.position for each in shipped("checkers"))}
    assert [line["solution"] for line in lines if line["position"] == POSITION] == [["15x22x29"]]
