"""The `playhall` command. Each subcommand has a module, and imports what it needs only when it runs."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from playhall.cli.analyse import analyse
from playhall.cli.backup import backup, copy, restore
from playhall.cli.bots import bot
from playhall.cli.engine import engine
from playhall.cli.game import game
from playhall.cli.play import play
from playhall.cli.puzzles import puzzles
from playhall.cli.records import records
from playhall.cli.serve import serve
from playhall.cli.swarm import swarm
from playhall.cli.users import users
from playhall.cli.window import window

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)
app.command()(play)
app.command()(backup)
app.command()(restore)
app.command()(copy)
app.add_typer(records, name="records")
app.command()(analyse)
app.add_typer(puzzles, name="puzzles")
app.command()(window)
app.add_typer(swarm, name="swarm")
app.add_typer(bot, name="bot")
app.add_typer(engine, name="engine")
app.add_typer(game, name="game")
app.add_typer(users, name="users")


@app.callback(invoke_without_command=True)
def playhall(
    context: typer.Context, show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False
) -> None:
    """A game hall for a club, a class or a group of friends."""
    if show_version:
        print("playhall", version("playhall"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # A path or a name must not crash a console that cannot show it.
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        status = app(prog_name="playhall", standalone_mode=False)
    except typer.TyperException as mistake:
        print("playhall:", " ".join(mistake.format_message().split("\n")), file=sys.stderr)
        status = mistake.exit_code
    sys.exit(status)
