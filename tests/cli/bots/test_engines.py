import json
import shlex
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from typer import TyperException

from playhall.cli.bots import outside_engine
from playhall.cli.bots.outside_engine import OutsideEngine
from playhall.cli.bots.players import player_from
from playhall.client.kit import hub_text
from playhall.client.kit.engine_program import Answer, WrongGame
from playhall.client.kit.turn import Fault
from playhall.games import load
from tests.cli.bots.terminal import Terminal
from tests.server.workers.test_computers import has_ended

MOCK = Path(__file__).with_name("mock_engine.py")
KINGS = "W:WK50,32:BK1,19"
BOARD = "BeeeeeeeeeeeeeeeeeeeeeebeeeweeeeeeeeeeeeeeeeeeeeeW"


def mock(protocol, *words):
    return f"{protocol[:3]}:{shlex.join([sys.executable, '-S', str(MOCK), protocol, *words])}"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("protocol", "heard"),
    [
        ("hub2", ["new-game", f'pos pos=W{BOARD} moves="50-44 1-7"', "level move-time=0.500", "go think"]),
        ("hub1", ["new", f"pos w{BOARD}", "move 50-44", "move 1-7", "time 500", "go"]),
    ],
)
def test_a_hub_engine_is_told_the_moves_that_could_repeat_in_its_own_version(protocol, heard):
    with closing(OutsideEngine(mock(protocol, "28-22"), load("draughts"))) as engine:
        assert engine.play(KINGS, ["32-28", "19-24", "50-44", "1-7"], 0.5) == Answer("28-22", 1200, 0.25)
    assert Path("heard").read_text().splitlines() == ["hub", "init", *heard, "quit"]


def test_a_uci_engine_is_told_the_moves_joined_and_of_each_new_game():
    with closing(OutsideEngine(mock("uci", "A"), load("oware"))) as engine:
        assert engine.play(None, ["E", "c"], 0.5) == Answer("A", 1200, 0.25)
        engine.new_game()
        engine.play("4-4-4-4-4-4-4-4-4-4-4-4-0-0-N", [], 0.1)
    assert Path("heard").read_text().splitlines() == [
        *("uci", "isready", "ucinewgame", "isready", "position startpos moves Ec", "go movetime 500"),
        *("ucinewgame", "isready", "position fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-N", "go movetime 100", "quit"),
    ]


@pytest.mark.parametrize("id", hub_text.VARIANTS)
def test_hub_text_gives_back_every_position_and_move_of_a_game(id):
    game, rng = load(id), Random(1)
    state = game.start()
    while legal := game.legal(state, state.turn):
        assert game.position(hub_text.read_position(game, hub_text.write_position(game, state))) == game.position(state)
        assert [hub_text.read_move(state, hub_text.write_move(state, move)) for move in legal] == legal
        state = game.play(state, state.turn, rng.choice(legal))


def test_a_hub_capture_names_its_victims_in_any_order_and_not_its_route():
    state = load("draughts").start(position="W:W32:B28,19")
    assert hub_text.write_move(state, "32x23x14") == "32x14x19x28"
    assert {hub_text.read_move(state, text) for text in ("32x14x28x19", "32x14")} == {"32x23x14"}
    for text in "32x23x14", "32x14x28", "32-14", "":
        with pytest.raises(ValueError, match="not a legal move"):
            hub_text.read_move(state, text)


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        ("die", r'crashed \(exit status 3\) before it said "done"'),
        ("flood", "printed 100,000 lines"),
        ("ramble", "a line of over 65,536 bytes"),
    ],
)
def test_an_engine_that_fails_leaves_no_process_and_is_started_afresh(failure, message):
    with closing(OutsideEngine(mock("hub2", "32-28", failure), load("draughts"))) as engine:
        with pytest.raises(Fault, match=message):
            engine.play(None, [], 60)
        while not has_ended(int(Path("child").read_text())):
            time.sleep(0.01)
        assert engine.play(None, [], 60).move == "32-28"


def test_an_engine_that_hangs_runs_out_of_time(monkeypatch):
    monkeypatch.setattr(outside_engine, "_GRACE_SECONDS", 0)
    engine = OutsideEngine(mock("uci", "A", "hang"), load("oware"))
    with closing(engine), pytest.raises(Fault, match="ran out of time"):
        engine.play(None, [], 0.1)


def test_an_engine_is_set_to_its_game_or_refused():
    with closing(OutsideEngine(mock("hub2", "9-13"), load("checkers"))) as engine:
        assert engine.play(None, [], 1).move == "9-13"
    told = ["set-param name=variant value=english", "init", "new-game", f"pos pos=B{'b' * 12}{'e' * 8}{'w' * 12}"]
    assert Path("heard").read_text().splitlines()[1:5] == told
    for protocol, game in ("hub2", "russian"), ("hub1", "checkers"), ("uci", "oware-simple"):
        with closing(OutsideEngine(mock(protocol, "-"), load(game))) as engine, pytest.raises(WrongGame):
            engine.new_game()


@pytest.mark.parametrize(
    ("player", "games", "message"),
    [
        ("hub:", [], "needs the command"),
        ("uci:no-such-engine", [], "no file or program 'no-such-engine'"),
        (mock("uci"), ["draughts"], "cannot play draughts, only oware"),
        (mock("hub2"), ["oware"], "cannot play oware"),
        (mock("hub2"), ["draughts", "checkers"], "plays one game"),
    ],
    ids=range(5),
)
def test_what_cannot_play_is_refused_before_it_is_started(player, games, message):
    with pytest.raises(TyperException, match=message):
        player_from(player).check_plays(games)


def test_an_engine_with_an_ini_file_runs_beside_it(tmp_path):
    (tmp_path / "scan").mkdir()
    for name in "scan/scan", "scan/scan.ini", "book":
        (tmp_path / name).touch(0o755)
    command = player_from("hub:scan/scan hub book").command
    assert command.words == (str(tmp_path / "scan/scan"), "hub", str(tmp_path / "book"))
    assert command.folder == str(tmp_path / "scan")


async def test_an_illegal_move_loses_each_game_and_its_text_stays_text(tmp_path):
    players = mock("hub2", "\x1b[2J"), "level:1"
    done = await Terminal(tmp_path).run("match", "draughts", *players, "--games", 2, "--jobs", 1, "--json")
    assert [fault["reason"] for fault in json.loads(done.out)["faults"]] == ["illegal_move"] * 2
    assert r"played '\x1b[2J', which is illegal. It could play " in done.err
    assert "\x1b" not in done.err
    assert (tmp_path / "heard").read_text().splitlines().count("hub") == 2


async def test_an_engine_in_a_hall_plays_its_game_and_resigns_after_an_illegal_move(live, tmp_path):
    async with Terminal(tmp_path).start("run", mock("uci", "a"), "--data", live.data, "--name", "Mock") as run:
        bot = int(await run.shows(r"Mock is in the hall, and plays oware.\nPlay it: http://\S+/#/user/(\d+)"))
        ama = await live.guest("Ama")
        match = await ama.answer_to(await ama.challenge(bot, "oware", seat=0))
        await match.move("B")
        await match.until(lambda state: state.ply == 2)
        await match.move("A")
        assert (await match.until(lambda state: state.outcome)).outcome.winners == (0,)
        await run.shows("Resigning against Ama, as the bot played 'a': ")
