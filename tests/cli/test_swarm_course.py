import json
import subprocess
import sys

import pytest

from playhall import records

DUEL = "1......\n..#....\n.......\n....#..\n......2\n"


@pytest.fixture
def swarm(tmp_path):
    def run(*words):
        command = [sys.executable, "-m", "playhall", "swarm", *map(str, words)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120, check=False)

    (tmp_path / "duel").write_text(DUEL)
    (tmp_path / "flat").write_text(DUEL.replace("#", "."))
    return run


def test_a_contest_plays_both_sides_of_each_map_and_goes_on_past_faults(swarm, tmp_path):
    assert "Wrote my_tactic.py" in swarm("new").stdout
    (tmp_path / "lost.py").write_text("def tactic(cell):\n    return 'north'\n")
    players = "my_tactic.py", "greedy", "lost.py"
    done = swarm("contest", *players, "--map", "duel", "--map", "flat", "--cells", 3, "--jobs", 1, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["games"]) == (0, 12)
    assert [(row["name"], row["lost"]) for row in report["players"] if row["faults"]] == [("lost.py", 8)]
    assert "lost.py loses, as it returned 'north' at line 2." in done.stderr
    assert {name: sum(points.values()) for name, points in report["maps"].items()} == {"duel": 6, "flat": 6}
    saved = list(records.read(tmp_path / report["records"]))
    assert len({(*each.players, each.position) for each in saved}) == 12


def test_a_seed_repeats_a_contest_whatever_a_tactic_keeps(swarm, tmp_path):
    (tmp_path / "counting.py").write_text(
        "import random\ncalls = []\ndef tactic(cell):\n    calls.append(1)\n"
        "    return 'stay' if len(calls) < 9 else random.choice(list(cell.steps))\n"
    )
    courses = []
    for jobs in 1, 2:
        given = "--map", "flat", "--cells", 3, "--seed", 5, "--jobs", jobs, "--records", f"{jobs}.json"
        assert "Points" in swarm("contest", "counting.py", "lookahead", *given).stdout
        courses.append({each.tags["Round"]: each.moves for each in records.read(tmp_path / f"{jobs}.json")})
    assert courses[0] == courses[1]


def test_a_map_that_is_too_large_for_a_contest_is_refused(swarm, tmp_path):
    (tmp_path / "wide").write_text(f"{'.' * 41}\n" * 5)
    assert "at most 40 tiles each way" in swarm("contest", "greedy", "lookahead", "--map", "wide").stderr
