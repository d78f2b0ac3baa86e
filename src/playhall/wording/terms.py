"""Words for what the hall sends as codes."""

from playhall.locales import look_up, say
from playhall.protocol import Clock, Refused, User
from playhall.protocol.values import Rating
from playhall.wording.real_names import shown_name

CLOCKS = None, Clock(180, 2), Clock(300, 3), Clock(600, 5), Clock(900, 10)


def player_name(player: User | None) -> str:
    if player is None:
        return say("player.empty")
    if player.id == 0 and player.name == "?":
        return say("archive.unknown_player")
    if player.level:
        return say("player.computer", level=player.level)
    return say("bot.named", name=player.name) if player.bot else shown_name(player)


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


def low_time_ms(clock: Clock | None) -> float:
    """The time left at which a clock is marked as low. `web/hall/low-time.js` follows the same rule."""
    return 1000 * min(60, max(10, clock.base / 8), clock.base / 3) if clock else 0


def option_name(name: str) -> str:
    return look_up(f"option.{name}") or name.replace("_", " ")


def option_value(name: str, value: object) -> str:
    if isinstance(value, bool):
        return say("yes" if value else "no")
    return look_up(f"option.{name}.{value}") or str(value)


def error_text(error: Refused | ConnectionError) -> str:
    if isinstance(error, ConnectionError):
        return say("error.offline")
    return look_up(f"error.{error.reason}", error.params) or error.message or say("error.unknown")
