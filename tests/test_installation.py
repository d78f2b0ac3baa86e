import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from playhall.installation import PACKAGES, needs_extras


@pytest.mark.parametrize(
    ("folder", "file", "step"),
    [
        ("checkout/.venv", "", "Run: '/my env/python' -m pip install numba filelock"),
        ("project/.venv", "pyvenv.cfg", "Run: uv pip install --python '/my env/python' numba filelock"),
        ("uv/archive-v0/k3Jx", "pyvenv.cfg", "after `uvx`: --with numba --with filelock"),
        ("uv/tools/playhall", "uv-receipt.toml", "after `uv tool install`: --with numba --with filelock"),
        ("pipx/venvs/playhall", "pipx_metadata.json", "Run: pipx inject playhall numba filelock"),
        ("pipx/5d41402a", "pipx_metadata.json", "after `pipx run`: --with numba --with filelock"),
    ],
)
def test_a_hint_suits_the_way_that_playhall_was_installed(tmp_path, monkeypatch, folder, file, step):
    (environment := tmp_path / folder).mkdir(parents=True)
    if file:
        (environment / file).write_text("home = /usr/bin\nuv = 0.12.21\n")
    monkeypatch.setattr(sys, "prefix", str(environment))
    monkeypatch.setattr(sys, "executable", "/my env/python")
    assert needs_extras("Level 6", "engines").endswith(step)


def test_a_hint_names_every_package_of_its_extra():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    for extra, packages in PACKAGES.items():
        declared = project["optional-dependencies"][extra]
        assert {Requirement(each).name for each in packages} == {Requirement(each).name for each in declared}
