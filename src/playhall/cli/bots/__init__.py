"""`playhall bot`."""

from typer import Context, Typer

from playhall.cli.bots.match import match
from playhall.cli.bots.new import new
from playhall.cli.bots.run import run

bot = Typer(rich_markup_mode=None)
bot.command()(new)
bot.command()(run)
bot.command()(match)


@bot.callback(invoke_without_command=True)
def bots(context: Context) -> None:
    """Write a bot, connect it to a hall, or compare it with others."""
    if context.invoked_subcommand is None:
        print(context.get_help())
