"""The example of "Write a game", installed and played with no change to the client."""

import shutil
import tomllib
from pathlib import Path

import pytest

from tests.hall_process import HallProcess
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

EXAMPLE = Path(__file__).parents[2] / "examples/tictactoe"


def install_example(site):
    """Leaves what pip would: the module, and the entry points of its pyproject.toml."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    info = site / "playhall_tictactoe-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    [(group, entries)] = project["entry-points"].items()
    (info / "entry_points.txt").write_text(f"[{group}]\n" + "".join(f"{id} = {to}\n" for id, to in entries.items()))
    shutil.copy(EXAMPLE / "playhall_tictactoe.py", site)


async def test_tic_tac_toe_is_played_to_its_end_on_the_fallback_board(visitors, tmp_path):
    install_example(tmp_path / "site")
    with HallProcess(tmp_path, env={"PYTHONPATH": str(tmp_path / "site")}) as hall:
        visitors.url = hall.url
        pair = await visitors.pair("tictactoe")
        for ply, square in enumerate("14253"):
            await pair[ply % 2].page.bring_to_front()
            await pair[ply % 2].button(square).click()
        await expect(pair[0].status).to_contain_text("You won")
        await expect(pair[1].status).to_contain_text(f"{pair[0].name} won")
        await expect(pair[1].page.locator("pre")).to_contain_text("X | X | X")
        await visitors.leave()
