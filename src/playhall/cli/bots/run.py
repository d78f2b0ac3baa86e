"""`playhall bot run`."""

from typing import Annotated

from typer import Argument, Option

from playhall.cli.bots.match import PLAYER
from playhall.cli.options import Config, Data, Database
from playhall.cli.text import encodable


def run(
    file: Annotated[str, Argument(metavar="FILE", help=f"It is {PLAYER}.")],
    url: Annotated[
        str | None, Option("--url", metavar="URL", help="The hall. [default: the one on this computer]")
    ] = None,
    token: Annotated[
        str | None,
        Option(
            "--token",
            metavar="TOKEN",
            envvar="PLAYHALL_TOKEN",
            help='From "Create a bot" on your profile, or in PLAYHALL_TOKEN. It is kept for next time.',
        ),
    ] = None,
    name: Annotated[
        str | None,
        Option("--name", metavar="NAME", help="The bot's name on the host, or which kept token. [default: the file's]"),
    ] = None,
    game: Annotated[
        list[str] | None,
        Option("--game", metavar="GAME", help="A game that it plays. Repeatable. [default: the file's GAMES, or all]"),
    ] = None,
    tournament: Annotated[
        str | None, Option(metavar="CODE", help="Enter this tournament, and stop when it is over.")
    ] = None,
    data: Data = None,
    config: Config = None,
    database: Database = None,
) -> None:
    """Connect a bot to a hall, where anyone can challenge it.

    On the hall's own computer it needs no token.
    """
    from playhall.cli.bots.connected import play_in_hall
    from playhall.cli.bots.credentials import Credentials
    from playhall.cli.bots.players import player_from
    from playhall.cli.bots.stopping import run_to_the_end

    player = player_from(file)
    credentials = Credentials(url, token, encodable(name) if name else player.name, data, config, database)
    if not run_to_the_end(play_in_hall(player, credentials, game, tournament)):
        print("The bot has stopped. Run it again soon, and it goes on with any unfinished match.")
