import json

from playhall.cli.swarm_course import new


def test_the_starter_tactic_fights_as_processes(rig, tmp_path):
    new(str(tmp_path / "Mine.py"))
    given = "--cells", 3, "--size", "8x8", "--tick", 0, "--json"
    run = rig.start("run", *given, "--tactic", f"{tmp_path / 'Mine.py'},greedy")
    assert (run.wait(), run.err) == (0, "")
    assert json.loads(run.out)["reason"]
    assert rig.objects() == {}


def test_cells_whose_tactic_hangs_leave_and_name_its_line(rig, tmp_path):
    (tmp_path / "stuck.py").write_text("def tactic(cell):\n    while True: cell.tile(0, 0)\n")
    run = rig.start("run", "--cells", 2, "--tick", 0.5, "--json", "--tactic", f"{tmp_path / 'stuck.py'},greedy")
    assert run.wait() == 0
    assert json.loads(run.out)["winner"] == 2
    assert "stuck.py took over 1 s for one step, and was stopped at line 2." in run.err
    assert rig.objects() == {}
