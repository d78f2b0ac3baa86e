"""Commands that need more than a plain install."""

import sys
from importlib.util import find_spec

from typer import TyperException

# Each extra, by the module and the package that it brings.
_EXTRAS = {
    "cluster": ("psycopg", "psycopg[binary] redis"),
    "desktop": ("pygame", "pygame-ce"),
    "engines": ("numba", "numba filelock"),
    "swarm": ("sysv_ipc", "sysv-ipc"),
}


def require(*extras: str) -> None:
    """Stop with what to install, unless all of these extras are here."""
    if missing := [extra for extra in extras if find_spec(_EXTRAS[extra][0]) is None]:
        names, packages = ",".join(missing), " ".join(_EXTRAS[extra][1] for extra in missing)
        raise TyperException(
            f'This command needs playhall[{names}]. Run pip install -e ".[{names}]" in a checkout, '
            f"or else pip install {packages}"
        )


def prepare_engines() -> None:
    """Compile level 6 if that has not been done, before anybody's time runs."""
    from playhall.engines import compiled

    require("engines")
    if not compiled.is_ready():
        print("Compiling level 6. This happens once, and takes a minute or two.", file=sys.stderr, flush=True)
        try:
            compiled.prepare()
        except OSError as error:
            raise TyperException(f"Level 6 cannot be kept in {compiled.cache_folder()}: {error.strerror}.") from None
