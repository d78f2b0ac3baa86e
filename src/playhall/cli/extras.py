"""Commands that need more than a plain install."""

from importlib.util import find_spec

from typer import TyperException

from playhall.installation import needs_extras

_MODULES = {"cluster": "psycopg", "desktop": "pygame", "swarm": "sysv_ipc"}


def require(*extras: str) -> None:
    """Stop with what to install, unless all of these extras are here."""
    if missing := [extra for extra in extras if find_spec(_MODULES[extra]) is None]:
        raise TyperException(needs_extras("This command", *missing))
