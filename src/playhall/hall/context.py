"""What every part of the hall shares."""

import string
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from playhall.games import Game
from playhall.hall.outbox import Outbox
from playhall.hall.policy import Policy
from playhall.hall.timers import Timers

_ALPHABET = string.ascii_letters + string.digits


@dataclass(frozen=True, slots=True)
class Context:
    games: Mapping[str, Game[Any]]
    computer_games: Collection[str]
    policy: Policy
    rng: Random
    """Draws tokens and invites too, so outside tests it is a `SystemRandom`."""
    calendar: Callable[[], int]
    """Milliseconds since 1970, for dates only: no clock or timer depends on it."""
    outbox: Outbox = field(default_factory=Outbox)
    timers: Timers = field(default_factory=Timers)

    def unguessable(self, length: int) -> str:
        return "".join(self.rng.choices(_ALPHABET, k=length))
