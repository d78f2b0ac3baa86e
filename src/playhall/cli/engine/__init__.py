"""`playhall engine`."""

from typing import Annotated

from typer import Option

from playhall.cli.options import command_group

engine = command_group("Run the strongest computer player as an engine, for another program.")


@engine.command()
def hub(game: Annotated[str, Option("--game", metavar="GAME", help="Any kind of draughts.")] = "draughts") -> None:
    """Play draughts by the Hub 2 protocol, on standard input and output."""
    from playhall.cli.engine.hub_session import HubSession
    from playhall.cli.engine.streams import serve

    serve(HubSession, game)


@engine.command()
def uci(game: Annotated[str, Option("--game", metavar="GAME", help="oware or oware-simple.")] = "oware") -> None:
    """Play Oware by the UCI protocol, on standard input and output."""
    from playhall.cli.engine.streams import serve
    from playhall.cli.engine.uci_session import UciSession

    serve(UciSession, game)
