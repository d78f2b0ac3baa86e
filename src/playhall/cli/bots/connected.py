"""A bot in a hall, and what its terminal shows."""

import sys
import time
from contextlib import AsyncExitStack

from typer import TyperException

from playhall.cli.bots.credentials import Credentials
from playhall.cli.bots.players import Player
from playhall.cli.text import printable
from playhall.client import Client, Refused, Tournament
from playhall.client.kit.engine_program import WrongGame
from playhall.client.kit.session import BotSession
from playhall.client.kit.turn import Fault
from playhall.protocol.values import Playable


async def play_in_hall(player: Player, credentials: Credentials, games: list[str] | None, code: str | None) -> None:
    """Each match gets a new process, so a bot that is edited meanwhile plays its next match as edited."""
    player.check_plays(games or [])
    declared = await _try_loading(player, games[0] if games else None)
    games = games or declared
    first = games[0] if games else None
    plays = [Playable(game, challenges=code is None) for game in games] if games else None
    try:
        async with AsyncExitStack() as stack:
            client = await credentials.enter(stack, plays)
            await _check_games(client, games)
            tournament = None if code is None else await _enter(client, code, games)
            await _welcome(client, credentials.url, games, tournament)
            await BotSession(client, lambda: player.program(first, _echo), _say, _say, tournament).run()
            if tournament:
                _say(_placing(tournament))
    except Refused as refusal:
        raise TyperException(printable(str(refusal))) from None
    except ConnectionError:
        raise TyperException(
            f"No hall answers at {credentials.url}. Check the address, and that it is running."
        ) from None


async def _try_loading(player: Player, game: str | None) -> list[str] | None:
    """The games that the bot says that it plays."""
    program = player.program(game)
    try:
        await program.start()
    except (Fault, WrongGame) as fault:
        raise TyperException(printable(f"{player.label} {fault}")) from None
    finally:
        await program.close()
    return program.games


async def _check_games(client: Client, games: list[str] | None) -> None:
    known = [game["id"] for game in await client.get("/api/games")]
    if unknown := [game for game in games or () if game not in known]:
        raise TyperException(printable(f"This hall has no game {unknown[0]!r}. Its games are {', '.join(known)}."))


async def _enter(client: Client, code: str, games: list[str] | None) -> Tournament:
    game = (await client.follow_tournament(code)).state.game
    if games and game not in games:
        raise TyperException(printable(f"That tournament is of {game}, and this bot plays {', '.join(games)}."))
    return await client.enter_tournament(code)


async def _welcome(client: Client, url: str, games: list[str] | None, tournament: Tournament | None) -> None:
    address, name = (await client.get("/api/hall"))["url"] or url, client.user.name
    if tournament:
        lines = f"{name} has entered {tournament.state.name}.", f"Follow it: {address}/#/tournament/{tournament.id}"
    else:
        played = ", ".join(games) if games else "any game"
        lines = f"{name} is in the hall, and plays {played}.", f"Play it: {address}/#/user/{client.user.id}"
    print(*map(printable, lines), "Press Ctrl-C to stop.", sep="\n", flush=True)


def _placing(tournament: Tournament) -> str:
    me, state = tournament.me, tournament.state
    if state.status == "cancelled":
        return f"{state.name} was cancelled."
    if me is None or not tournament.over:
        return f"The bot is no longer in {state.name}."
    return f"{state.name} is over. Place: {me.rank} of {tournament.field_size}. Points: {me.points:g}."


def _say(text: str) -> None:
    print(time.strftime("%H:%M:%S"), printable(text), flush=True)


def _echo(line: str) -> None:
    print("       |", printable(line, keep="\t"), file=sys.stderr)
