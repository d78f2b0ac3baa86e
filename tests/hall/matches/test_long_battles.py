"""Stored checkpoints, and the `match` event of a battle that is too long to send whole."""

import json
from random import Random

import pytest
from msgspec import to_builtins

from playhall.games.swarm.game import Swarm
from playhall.hall.matches.match import MOVES_A_SEAT
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.storage.entries import Checkpoint, Moved
from playhall.hall.storage.read_requests import ArchivedMatch
from playhall.server.http.archive import replays
from playhall.server.http.archive.frames import frames_of
from playhall.server.settings import Settings
from playhall.store import reads

NAMES = "Ama", "Kofi", "Esi", "Yaw"


@pytest.fixture
def replayed(monkeypatch):
    """The moves that the rules are asked to replay."""
    moves = []
    monkeypatch.setattr(Swarm, "replay", lambda *given: moves.append(given[-1]) or Swarm.play(*given))
    return moves


def wander(rig, players, rounds):
    rng = Random(rounds)
    for _ in range(rounds):
        for player in players:
            x, y, _ = player.state["view"]["cells"][player.info["seat"]][0]
            player.move(f"TARGET {x // 10 * 14 + rng.randrange(6)} {y // 10 * 14 + rng.randrange(6)}")
        rig.wait(0.5)


def battle(rig):
    """Of 110 rounds and a half, which one of three seats leaves in the 31st."""
    players = rig.table("swarm", NAMES[:3], seats=3, options={"cells": 4, "walls": 10})
    wander(rig, players, 30)
    players.pop().do("resign")
    wander(rig, players, 80)
    players[0].move("HOLD")
    return players[0]


def test_a_restart_replays_only_the_rounds_since_the_last_checkpoint(rig, replayed):
    ama = battle(rig)
    before = rig.hall._matches[ama.match]._state
    rig.restart()
    assert len(replayed) == 21
    assert rig.hall._matches[ama.match]._state == before


@pytest.mark.parametrize("text", ["", "cos\nsystem", "[2,100,0,230,[],[],[]]", "[1,100,0,230,[[[0,-1]]],[[]],[null]]"])
def test_a_checkpoint_that_cannot_be_read_is_passed_over(rig, replayed, text):
    ama = battle(rig)
    before = rig.hall._matches[ama.match]._state
    last = max(row.seq for row in rig.rows("journal") if row.entry.startswith('["checkpoint"'))
    with rig.engine.begin() as connection:
        damaged = json.dumps(["checkpoint", text])
        connection.exec_driver_sql("UPDATE journal SET entry = ? WHERE seq = ?", (damaged, last))
    rig.restart()
    assert len(replayed) == 121
    assert rig.hall._matches[ama.match]._state == before


def test_each_page_of_a_replay_starts_from_a_checkpoint_and_is_as_it_would_be_without(rig, replayed, monkeypatch):
    monkeypatch.setattr(replays, "FRAMES_A_PAGE", 7)
    ama = battle(rig)
    ama.do("resign")
    entries = reads.read(rig.engine, ArchivedMatch(ama.match)).entries
    plain = Scoresheet.of([each for each in entries if not isinstance(each, Checkpoint)])
    whole = json.loads(json.dumps(to_builtins(list(frames_of(rig.games["swarm"], plain, plain.ended)))))
    pages = replays.Replays(rig.games)
    for start in 0, 45, 50, 51, 99, 108, 500, 100:
        replayed.clear()
        page = pages.page(rig.engine, ama.match, start, None)
        assert page["total"] == len(whole)
        assert [json.loads(bytes(each)) for each in page["frames"]] == whole[start : start + 7]
    assert len(replayed) < 50
    assert "checkpoint" not in rig.rows("summaries")[0].entries


def lengthened(rig, seats, rounds, order):
    """A player who comes back to a battle with this many rounds behind it."""
    ama, *_ = rig.table("swarm", NAMES[:seats], seats=seats)
    match = rig.hall._matches[ama.match]
    for n in range(rounds):
        for seat in range(seats):
            match.sheet.add(Moved(seat, n, order, None))
    ama.leave()
    ama.come_back()
    return ama


def test_the_longest_battle_is_sent_without_the_text_of_its_first_moves(rig):
    order = "STEPS " + "-" * 50
    ama = lengthened(rig, 4, MOVES_A_SEAT, order)
    omitted = ama.info["omitted"]
    assert len(json.dumps(ama.info, separators=",:")) < Settings().unsent_bytes / 2
    assert [move["seat"] for move in ama.moves] == [0, 1, 2, 3] * MOVES_A_SEAT
    assert {move["move"] for move in ama.moves[:omitted]} == {None}
    assert {move["move"] for move in ama.moves[omitted:] if move["seat"] == 0} == {order}
    assert rig.record(ama.match, ama).moves[0].move == order


def test_a_battle_that_fits_is_sent_whole(rig, monkeypatch):
    monkeypatch.setattr(Swarm, "visible", lambda *_: True)
    order = "STEPS " + "-" * 25
    ama = lengthened(rig, 4, MOVES_A_SEAT, order)
    assert 1_040_000 < len(json.dumps(ama.info, separators=",:")) < Settings().unsent_bytes
    assert ama.info["omitted"] == 0
    assert {move["move"] for move in ama.moves if move["seat"] == 0} == {order}
