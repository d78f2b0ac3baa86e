"""How much one connection, person or address may ask for."""

import math
import time
from collections import Counter
from collections.abc import Callable, Hashable
from ipaddress import ip_network

from playhall.locales import english
from playhall.protocol import Refused
from playhall.server.net.addresses import is_within, parsed
from playhall.server.settings import Settings

PATIENCE_SECONDS = 30


class TokenBucket:
    """A token bucket: up to `burst` at once, refilled at `rate` a second. It can go into debt."""

    __slots__ = ("_burst", "_left", "_rate", "_since")

    def __init__(self, rate: float, burst: float, now: float) -> None:
        self._rate, self._burst, self._left, self._since = rate, burst, burst, now

    def left(self, now: float) -> float:
        refilled = self._left + (now - self._since) * self._rate
        self._left = refilled if refilled < self._burst else self._burst
        self._since = now
        return self._left

    def wait(self, now: float) -> float:
        """The seconds until one more is allowed."""
        return max(0.0, (1 - self.left(now)) / self._rate)

    def spend(self, amount: float = 1) -> None:
        self._left -= amount

    def is_full(self, now: float) -> bool:
        return self.left(now) >= self._burst


class _PerMinute:
    """A token bucket for each key. Full ones are forgotten."""

    def __init__(self, count: int, minutes: int = 1) -> None:
        self._count = count
        self._seconds = 60 * minutes
        self._buckets: dict[Hashable, TokenBucket] = {}
        self._sweep_at = 1024

    def of(self, key: Hashable, now: float) -> TokenBucket:
        if len(self._buckets) >= self._sweep_at:
            self._buckets = {key: each for key, each in self._buckets.items() if not each.is_full(now)}
            self._sweep_at = 2 * len(self._buckets) + 1024
        if key not in self._buckets:
            self._buckets[key] = TokenBucket(self._count / self._seconds, self._count, now)
        return self._buckets[key]


class AttemptLimiter:
    """Tries at something that could be guessed. Right ones cost nothing.

    A person who keeps guessing is refused. An address only takes turns, so that one rude guest cannot lock out the
    rest of a class behind the same router.
    """

    def __init__(
        self, what: str, per_person: int, per_address: int, clock: Callable[[], float], address_minutes: int = 1
    ) -> None:
        self._what = what
        self._by_person = _PerMinute(per_person)
        self._by_address = _PerMinute(per_address, address_minutes)
        self._clock = clock

    def attempt(self, person: Hashable, address: str | None, patient: bool = False) -> float:
        """Count a try, and say how many seconds it must wait first. A patient one waits rather than be refused."""
        now, what = self._clock(), self._what
        own = self._by_person.of(person, now)
        own_wait = own.wait(now)
        if (seconds := math.ceil(own_wait)) > (PATIENCE_SECONDS if patient else 0):
            raise Refused.because("rate_limited", f"too_many_{what}", seconds=seconds)
        own.spend()
        if address is None:
            return own_wait
        shared = self._by_address.of(address, now)
        wait = shared.wait(now)
        shared.spend()
        return max(own_wait, wait)

    def was_right(self, person: Hashable, address: str | None) -> None:
        now = self._clock()
        self._by_person.of(person, now).spend(-1)
        if address is not None:
            self._by_address.of(address, now).spend(-1)


class Limits:
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._settings = settings
        self._trusted = [ip_network(network) for network in settings.no_limits_from]
        self._connections: Counter[str] = Counter()
        self._uploads = _PerMinute(settings.uploads_per_address, minutes=60)
        self.codes = AttemptLimiter("codes", settings.wrong_codes_per_person, settings.wrong_codes_per_address, clock)
        self.cards = AttemptLimiter(
            "cards", settings.wrong_codes_per_person, settings.wrong_cards_per_address, clock, address_minutes=5
        )
        self.passwords = AttemptLimiter(
            "passwords", settings.wrong_passwords_per_person, settings.wrong_passwords_per_address, clock
        )

    def limited_address(self, remote: str) -> str | None:
        """What the per-address limits count this peer under. None if they are lifted for it."""
        return None if is_within(remote, self._trusted) else str(parsed(remote))

    def connect(self, address: str | None) -> None:
        if address is None:
            return
        if self._connections[address] >= (limit := self._settings.connections_per_address):
            raise Refused.because("rate_limited", "too_many_connections", limit=limit)
        self._connections[address] += 1

    def disconnect(self, address: str | None) -> None:
        if address is not None:
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]

    def upload(self, address: str | None) -> None:
        if address is not None:
            bucket = self._uploads.of(address, now := self.clock())
            if seconds := math.ceil(bucket.wait(now)):
                raise Refused.because("rate_limited", "too_many_uploads", seconds=seconds)
            bucket.spend()

    def commands(self) -> TokenBucket:
        return TokenBucket(self._settings.commands_per_second, self._settings.command_burst, self.clock())

    def too_many_commands(self) -> Refused:
        message = english("error.too_many_commands", limit=self._settings.commands_per_second)
        return Refused("rate_limited", "too_many_commands", message)
