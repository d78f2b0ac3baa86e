"""The window's texts, in the player's language."""

from collections.abc import Iterable
from typing import Any

from playhall.desktop.checkers.english import ENGLISH
from playhall.desktop.checkers.french import FRENCH
from playhall.desktop.checkers.snapshot import Remark
from playhall.protocol import Clock, User
from playhall.protocol.events import Challenged

CATALOGUES = {"en": ENGLISH, "fr": FRENCH}


class Words:
    def __init__(self, preferred: Iterable[str]) -> None:
        """`preferred` are locales such as `fr_CA.UTF-8`, the favourite first."""
        known = (language for locale in preferred if (language := locale[:2].lower()) in CATALOGUES)
        self._texts = CATALOGUES[next(known, "en")]

    def __call__(self, key: str, /, **params: Any) -> str:
        return self._texts[key].format(**params)

    def remark(self, remark: Remark, **more: Any) -> str:
        try:
            return self(remark.key, **more | remark.params)
        except KeyError:
            return remark.otherwise

    def player(self, user: User | None) -> str:
        if user is None:
            return self("player.empty")
        return self("player.computer", level=user.level) if user.level else user.name

    def challenge(self, challenge: Challenged) -> str:
        game = self(f"game.{challenge.game}")
        terms = self.clock(challenge.clock).lower() + (self("challenge.rated") if challenge.rated else "")
        return self("challenge", name=challenge.user.name, game=game, clock=terms)

    def clock(self, clock: Clock | None) -> str:
        return f"{clock.base / 60:.3g}+{clock.increment:g}" if clock else self("clock.none")
