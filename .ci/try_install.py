"""Run with the Python of an installed Playhall: checks that install against the source beside this file."""

import asyncio
import json
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

CHECKOUT = Path(__file__).resolve().parents[1]
sys.path.append(str(CHECKOUT))

import playhall  # noqa: E402
from playhall.client import Client  # noqa: E402
from tests.hall_process import HallProcess  # noqa: E402


def files_under(folder: Path) -> set[str]:
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix() for path in files}


def fetch(url: str) -> bytes:
    with urlopen(url, timeout=30) as response:
        return bytes(response.read())


async def let_the_computer_open(url: str, game: str) -> None:
    async with Client(url, name=game) as client, asyncio.timeout(60):
        match = await client.create(game, seat=1, bot=1)
        await match.until(lambda state: state.ply)


def main() -> None:
    source, installed = CHECKOUT / "src" / "playhall", Path(playhall.__file__).parent
    assert installed.is_relative_to(sys.prefix), installed
    assert files_under(installed) == files_under(source), files_under(installed) ^ files_under(source)
    script = Path(sys.executable).with_name("playhall")
    with tempfile.TemporaryDirectory() as folder, HallProcess(folder, command=[str(script)]) as hall:
        assert fetch(hall.url) == (source / "web" / "index.html").read_bytes()
        for name in files_under(source / "web"):
            assert fetch(f"{hall.url}/static/{name}") == (source / "web" / name).read_bytes(), name
        assert all(fetch(f"{hall.url}/{name}") for name in ("app.js", "app.css"))
        games = json.loads(fetch(f"{hall.url}/api/games"))
        assert games
        for game in games:
            asyncio.run(let_the_computer_open(hall.url, game["id"]))
        assert "ERROR" not in hall.output, hall.output


if __name__ == "__main__":
    main()
