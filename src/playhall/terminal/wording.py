"""Words for what the hall sends as codes."""

from collections.abc import Sequence

from playhall.protocol import Clock, Refused, User, events
from playhall.protocol.values import Rating
from playhall.terminal.texts import look_up, say


def player_name(player: User | None) -> str:
    if player is None:
        return say("player.empty")
    if player.level:
        return say("player.computer", level=player.level)
    return f"{player.name} ({say('player.bot')})" if player.bot else player.name


def rating_text(rating: Rating | None) -> str:
    return "" if rating is None else f"{rating.rating}{'?' if rating.provisional else ''}"


def clock_text(clock: Clock | None) -> str:
    if clock is None:
        return say("clock.none")
    return say("clock.control", minutes=round(clock.base / 60, 2), seconds=float(clock.increment))


def time_text(ms: float) -> str:
    minutes, seconds = divmod(int(ms // 1000), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def option_name(name: str) -> str:
    return look_up(f"option.{name}") or name.replace("_", " ")


def option_value(name: str, value: object) -> str:
    if isinstance(value, bool):
        return say("yes" if value else "no")
    return look_up(f"option.{name}.{value}") or str(value)


def trouble_text(trouble: Refused | ConnectionError) -> str:
    if isinstance(trouble, ConnectionError):
        return say("error.offline")
    return look_up(f"error.{trouble.reason}", trouble.params) or trouble.message or say("error.unknown")


def outcome_text(outcome: events.Result, players: Sequence[User | None], seat: int | None) -> tuple[str, str]:
    """A headline and a sentence."""
    winners, losers = (
        ", ".join(player_name(player) for at, player in enumerate(players) if (at in outcome.winners) is won)
        for won in (True, False)
    )
    detail = look_up(f"outcome.{outcome.reason}", {"winner": winners, "loser": losers}) or say("outcome.unknown")
    if not outcome.winners:
        return look_up(f"result.{outcome.reason}") or say("result.draw"), detail
    if seat in outcome.winners:
        return say("result.you_won"), detail
    return say("result.winner", name=winners, count=len(outcome.winners)), detail
