import random
from random import Random

import pytest

from playhall import tactic_file
from playhall.games.swarm.cell_view import CellView
from playhall.games.swarm.drawing import grid_of
from playhall.tactic_file import TacticFault, TacticFile

GRID = grid_of(["1#..2", "1#...", ".....", "1...2"])


@pytest.fixture
def step(tmp_path, monkeypatch):
    """Gives where a tactic with this text takes the cell at (0, 1)."""
    monkeypatch.syspath_prepend(tmp_path)
    state = random.getstate()

    def step(text, seed=0):
        (tmp_path / "mine.py").write_text(text)
        return GRID.xy(TacticFile.load(tmp_path / "mine.py")(GRID, 5, 4, 0, Random(seed)))

    yield step
    random.setstate(state)


def test_a_cell_sees_the_board_in_spots():
    cell = CellView(GRID, 5, 4, 3)
    assert (cell.x, cell.y, cell.team, cell.target, cell.quiet) == (0, 1, 1, (4, 0), 3)
    assert (cell.friends, cell.enemies) == ([(0, 0), (0, 3)], [(4, 0), (4, 3)])
    assert cell.steps == {"stay": (0, 1), "down": (0, 2)}
    assert [cell.tile(*spot) for spot in [(-1, 1), (1, 1), (2, 1), (4, 0)]] == [-1, -1, 0, 2]
    assert cell.towards(4, 0) == ["down"]


@pytest.mark.parametrize(("word", "spot"), [("down", (0, 2)), ("up", (0, 1)), ("left", (0, 1)), ("right", (0, 1))])
def test_a_step_that_is_not_open_stays(step, word, spot):
    assert step(f"def tactic(cell): return {word!r}") == spot


def test_the_random_module_follows_the_cells_own_chance(step):
    text = "import random\ndef tactic(cell): return random.choice(list(cell.steps))"
    spots = [step(text, seed) for seed in range(12)]
    assert len(set(spots)) == 2
    assert spots == [step(text, seed) for seed in range(12)]


@pytest.mark.parametrize(
    ("body", "reason", "words"),
    [
        ("x = 1\n return x / 0", "crash", "raised ZeroDivisionError at line 3: division by zero"),
        ("pass\n cell.towards(9, 9)", "crash", "raised ValueError at line 3: (9, 9) is off the board."),
        ("raise SystemExit(3)", "crash", "raised SystemExit at line 2"),
        ("if cell.y:\n  return ['up']\n return 'up'", "illegal_move", "returned ['up'] at line 3. A step is one of"),
        ("pass\n cell.friends", "illegal_move", "returned None at line 3"),
        ("import time\n try: time.sleep(60)\n except Exception: pass", "time", "was stopped at line 3"),
        ("return (", "crash", "does not load: line 2: SyntaxError"),
        ("pass\ndel tactic", "crash", "has no function tactic(cell)"),
    ],
)
def test_a_fault_names_its_line(step, monkeypatch, body, reason, words):
    monkeypatch.setattr(tactic_file, "LONGEST_CALL_SECONDS", 0.3)
    with pytest.raises(TacticFault) as caught:
        step(f"def tactic(cell):\n {body}\n")
    assert caught.value.reason == reason
    assert words in str(caught.value)
