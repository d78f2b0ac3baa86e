"""`playhall game`."""

import re
import sys
from importlib.resources import files
from pathlib import Path
from typing import Annotated

from typer import Argument, TyperException

from playhall.cli.options import command_group

game = command_group("Write a game of your own.")

_LONGEST_NAME = 30
_TEMPLATES = "playhall_connect_four.py", "test_connect_four.py.txt", "pyproject.toml.txt"


@game.command()
def new(
    name: Annotated[str, Argument(metavar="NAME", help="The game's id, and its folder: such as connect-four.")],
) -> None:
    """Write a package that plays Connect Four, with tests, for you to make into your own game."""
    from playhall.installation import manager, pip_install
    from playhall.shell import shell_word

    _check(name)
    folder = Path(name)
    try:
        folder.mkdir()
        for template in _TEMPLATES:
            text = (files("playhall.cli") / "game_template" / template).read_text("utf-8")
            (folder / _renamed(template.removesuffix(".txt"), name)).write_text(_renamed(text, name), "utf-8")
    except FileExistsError:
        raise TyperException(f"{folder} exists already. Give another name, or move it out of the way.") from None
    except OSError as error:
        raise TyperException(f"Cannot write {folder}: {error.strerror}.") from None
    print(f"Wrote {folder}. Its rules are in {folder / _renamed(_TEMPLATES[0], name)}.")
    if command := manager():
        print(f"`{command}` keeps Playhall to itself. Install it with pip in a virtual environment, and there:")
    print(f"Install it:  {'python -m pip install' if command else pip_install()} --editable ./{name} pytest")
    print(f"Test it:     {'python' if command else shell_word(sys.executable)} -m pytest ./{name}")
    print("Play it:     playhall serve")


def _check(name: str) -> None:
    from playhall.games import available
    from playhall.games.quoting import quoted

    if len(name) > _LONGEST_NAME or not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", name):
        raise TyperException(
            f"{quoted(name)} cannot name a game. Use up to {_LONGEST_NAME} small letters (a to z) and digits, "
            "with a letter first and hyphens between words, such as connect-four."
        )
    if name in available():
        raise TyperException(f"A game named {name} is installed already. Give another name.")


def _renamed(text: str, name: str) -> str:
    words = [word.capitalize() for word in name.split("-")]
    spellings = {
        "connect-four": name,
        "connect_four": name.replace("-", "_"),
        "Connect Four": " ".join(words),
        "ConnectFour": "".join(words),
    }
    return re.sub("|".join(spellings), lambda found: spellings[found[0]], text)
