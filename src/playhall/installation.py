"""How this Playhall was installed, and so how to add to it."""

import sys
from pathlib import Path

from playhall.shell import shell_word

# A hint names these and never Playhall itself, which an installer would look for on PyPI.
PACKAGES = {
    "cluster": ("psycopg[binary]", "redis"),
    "desktop": ("pygame-ce",),
    "engines": ("numba", "filelock"),
    "swarm": ("sysv-ipc",),
}


def manager() -> str | None:
    """The command that made this environment and would undo a change to it. None if it is the user's own."""
    environment = Path(sys.prefix).resolve()
    if (environment / "pipx_metadata.json").exists():
        return "pipx install" if environment.parent.name == "venvs" else "pipx run"
    if (environment / "uv-receipt.toml").exists():
        return "uv tool install"
    return "uvx" if environment.parent.name.startswith("archive-v") else None


def pip_install() -> str:
    """The command that installs into the user's own environment. One that uv made has no pip."""
    python, settings = shell_word(sys.executable), Path(sys.prefix) / "pyvenv.cfg"
    by_uv = settings.exists() and b"\nuv = " in settings.read_bytes()
    return f"uv pip install --python {python}" if by_uv else f"{python} -m pip install"


def needs_extras(what: str, *extras: str) -> str:
    """It ends in words to type, so it has no full stop."""
    packages = [shell_word(package) for extra in extras for package in PACKAGES[extra]]
    need = f"{what} needs the extra{'s' * (len(extras) > 1)} {' and '.join(extras)}."
    match manager():
        case None:
            return f"{need} Run: {pip_install()} {' '.join(packages)}"
        case "pipx install":
            return f"{need} Run: pipx inject {shell_word(Path(sys.prefix).name)} {' '.join(packages)}"
        case command:
            return f"{need} Repeat your command, with this after `{command}`: --with {' --with '.join(packages)}"
