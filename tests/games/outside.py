"""Games in packages of their own."""

import shutil
import tomllib
from contextlib import chdir

from playhall.cli.game import new


def install(package, site):
    """Leaves what pip would: the module, and the entry points of its pyproject.toml."""
    settings = tomllib.loads((package / "pyproject.toml").read_text())
    project = settings["project"]
    info = site / f"{project['name'].replace('-', '_')}-{project['version']}.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {project['version']}\n")
    [(group, entries)] = project["entry-points"].items()
    (info / "entry_points.txt").write_text(f"[{group}]\n" + "".join(f"{id} = {to}\n" for id, to in entries.items()))
    for module in settings["tool"]["hatch"]["build"]["targets"]["wheel"]["include"]:
        shutil.copy(package / module, site)
    return site


def install_new_game(folder, name="connect-four"):
    """What `playhall game new` writes, installed in a folder that is to go on the path."""
    with chdir(folder):
        new(name)
    return install(folder / name, folder / "site")
