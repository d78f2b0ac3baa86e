"""Commands that need more than a plain install."""

from importlib.util import find_spec

from typer import TyperException

# Each extra, by the module and the package that it brings.
_EXTRAS = {
    "cluster": ("psycopg", "psycopg[binary] redis"),
    "desktop": ("pygame", "pygame-ce"),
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
