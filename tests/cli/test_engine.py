import re
import subprocess
import sys
from queue import SimpleQueue

import pytest

from playhall.cli.engine.hub_session import HubSession
from playhall.cli.engine.limits import limits_of
from playhall.cli.engine.uci_session import UciSession
from playhall.client.kit import hub_text
from playhall.engines import compiled
from playhall.games import load

START = f"W{'b' * 20}{'e' * 10}{'w' * 20}"
WITHOUT_LEVEL_6 = "import sys; sys.modules['numba'] = None; from playhall.cli import main; main()"


class Talk:
    def __init__(self, kind, game):
        self.said = SimpleQueue()
        self.session = kind(load(game), self.said.put)

    def until(self, pattern, *lines):
        """All that it says in answer to the lines, up to a line that matches."""
        for line in lines:
            assert self.session.hear(line)
        said = [self.said.get(timeout=30)]
        while not re.match(pattern, said[-1]):
            said.append(self.said.get(timeout=30))
        return said


@pytest.fixture
def talk(monkeypatch):
    monkeypatch.setattr(compiled, "is_installed", lambda: False)
    talks = []
    yield lambda kind, game: talks.append(Talk(kind, game)) or talks[-1]
    for each in talks:
        each.session.stop()


def test_hub_says_its_level_takes_a_variant_and_finds_a_win(talk):
    hub = talk(HubSession, "draughts")
    assert hub.until("wait", "hub")[0].startswith('id name="Playhall level 5"')
    assert "Level 5 is standing in" in hub.until("ready", "set-param name=variant value=english", "init")[0]
    game = load("checkers")
    position = hub_text.write_position(game, game.start(position="W:W23:B9"))
    *_, info, done = hub.until("done", f'pos pos={position} moves="23-18 9-14"', "level depth=3", "go think")
    assert (hub_text.read_pairs(info)["score"], done) == ("99.99", "done move=18x9x14")


def test_limits_of_depth_and_nodes_hold_and_each_depth_is_reported(talk):
    hub = talk(HubSession, "draughts")
    said = hub.until("done", f"pos pos={START}", "level depth=3", "level time=6000", "go think")
    assert set(re.findall(r"info depth=(\d+)", "".join(said))) == {"1", "2", "3"}
    said = talk(UciSession, "oware").until("bestmove", "position startpos moves Ec A", "go nodes 500")
    assert 500 <= int(re.search(r"nodes (\d+)", said[-2])[1]) < 600
    assert re.fullmatch("bestmove [a-f] ponder [A-F]", said[-1])


@pytest.mark.parametrize(
    ("kind", "game", "search", "ping", "ending"),
    [
        (HubSession, "draughts", ["level infinite", "go analyze"], "ping", "stop"),
        (HubSession, "draughts", ["level move-time=0", "go ponder"], "ping", "ponder-hit"),
        (UciSession, "oware", ["go infinite"], "isready", "stop"),
        (UciSession, "oware", ["go ponder wtime 0 btime 9999999"], "isready", "ponderhit"),
        (UciSession, "oware", ["go ponder depth 1"], "isready", "stop"),
    ],
)
def test_an_open_search_answers_a_ping_and_moves_only_when_told(talk, kind, game, search, ping, ending):
    engine = talk(kind, game)
    said = engine.until("info depth", *search) + engine.until("pong|readyok", ping)
    assert not [line for line in said if line.startswith(("done", "bestmove"))]
    assert re.match(r"done move=\d|bestmove [A-F]", engine.until("done|bestmove", ending)[-1])


@pytest.mark.parametrize("bad", ["pos", "pos pos=Wbw", f'pos pos={START} moves="32-28 32-28"', f"pos pos=W{'w' * 50}"])
def test_hub_gives_no_move_after_a_bad_position_and_plays_on_after_a_good_one(talk, bad):
    hub = talk(HubSession, "draughts")
    assert len(hub.until('error message="[^"]+"$', "level depth=1", "unheard-of", bad)) == 1
    assert hub.until("done", "go think")[-1] == "done"
    assert "needs a number" in hub.until("error", "level move-time=nan")[-1]
    assert hub.until("done", f"pos pos={START}", "go think")[-1].startswith("done move=3")


@pytest.mark.parametrize("bad", ["", "fen 4-4", "startpos moves EE", "fen 0-0-0-0-0-1-0-0-0-0-0-0-25-22-S"])
def test_uci_gives_the_null_move_for_a_bad_or_finished_position(talk, bad):
    said = talk(UciSession, "oware").until("bestmove", f"position {bad}", "go depth 1")
    assert said[0].startswith("info string Error: ")
    assert said[-1] == "bestmove 0000"


@pytest.mark.parametrize(("clock", "increment", "moves"), [(60, 0, None), (60, 2, None), (1, 10, None), (5, 0, 1)])
def test_a_clock_is_used_but_never_used_up(clock, increment, moves):
    limits = limits_of(move_time=None, clock=clock, increment=increment, moves_to_go=moves, depth=None, nodes=None)
    assert clock / 40 < limits.seconds < 0.9 * clock


@pytest.mark.parametrize("ending", [b"", b"quit\nisready\n"])
def test_the_command_outlives_bad_bytes_and_ends_with_quit_or_its_input(ending):
    lines = b"uci\r\n\xff\x1b[2J\n" + b"x" * 200_000 + b"\nposition startpos\ngo infinite\n" + ending
    command = sys.executable, "-c", WITHOUT_LEVEL_6, "engine", "uci"
    done = subprocess.run(command, input=lines, capture_output=True, timeout=60, check=True)
    assert (done.stderr, done.stdout.count(b"Error: "), b"\x1b" in done.stdout) == (b"", 2, False)
    assert re.match(b"bestmove [A-F]", done.stdout.splitlines()[-1])
