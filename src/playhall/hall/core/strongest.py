"""Whether the hall offers level 6, which needs the compiled engines."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from playhall.protocol import Refused
from playhall.protocol.values import HIGHEST_LEVEL


@dataclass(slots=True)
class StrongestOffer:
    games: Collection[str] = ()
    """Those that have a compiled engine, whether or not it can run here."""
    lack: Literal["level_not_installed", "level_unavailable"] | None = None
    """Why none can run, as the reason of a refusal. The server may set it while the hall runs."""

    def levels(self, game: str) -> range:
        """Of a game that the computer plays."""
        return range(1, HIGHEST_LEVEL + (game in self.games and not self.lack))

    def require_level(self, game: str, level: int) -> None:
        if level == HIGHEST_LEVEL and game not in self.games:
            raise Refused.because("bad_request", "no_level", level=level)
        if level == HIGHEST_LEVEL and self.lack:
            raise Refused.because("bad_request", self.lack)
