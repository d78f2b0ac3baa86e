"""Redis's publish and subscribe. It may lose messages, and it is not mended: after a fault, open another."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from playhall.hall.core.faults import log_fault
from playhall.server.settings import SettingsError, UnavailableNow

CONNECT_SECONDS = 3
_NOT_A_URL = "--bus is a URL like redis://:password@host:6379. In a password, write / as %2F, ? as %3F and # as %23."


class BusError(Exception):
    pass


class Bus:
    def __init__(self, hall: str) -> None:
        self._prefix = f"playhall:{hall}:"
        self._unsent: asyncio.Queue[tuple[str, bytes]] = asyncio.Queue()
        self.on_message: Callable[[bytes], None] = lambda message: None
        self.fault: str | None = None

    def send(self, to: str, message: bytes) -> None:
        self._unsent.put_nowait((self._prefix + to, message))

    @classmethod
    @asynccontextmanager
    async def opened(cls, url: str, hall: str, name: str) -> AsyncIterator["Bus"]:
        """Receives what is sent to `name`. Raises `BusError`."""
        bus = cls(hall)
        options: dict[str, Any] = {"retry": Retry(NoBackoff(), 0), "socket_timeout": None}
        async with Redis.from_url(url, **options) as redis, redis.pubsub() as subscription:
            try:
                async with asyncio.timeout(CONNECT_SECONDS):
                    await subscription.subscribe(bus._prefix + name)
                    await subscription.get_message(timeout=None)
            except (RedisError, OSError) as error:
                raise BusError(str(error).rstrip(".") or "it does not answer") from None
            tasks = [asyncio.create_task(each) for each in (bus._listen(subscription), bus._publish(redis))]
            try:
                yield bus
            finally:
                try:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(bus._unsent.join(), 0 if bus.fault else 1)
                finally:
                    for task in tasks:
                        task.cancel()
                    await asyncio.wait(tasks)

    async def _listen(self, subscription: PubSub) -> None:
        try:
            async for message in subscription.listen():
                if message["type"] == "message":
                    self.on_message(message["data"])
        except (RedisError, OSError) as error:
            self.fault = str(error).rstrip(".")
        except Exception as error:
            log_fault("A message from the bus", error)
            self.fault = "a message could not be used"

    async def _publish(self, redis: Redis) -> None:
        try:
            while True:
                await redis.publish(*await self._unsent.get())
                self._unsent.task_done()
        except (RedisError, OSError) as error:
            self.fault = str(error).rstrip(".")


async def check_bus(url: str) -> None:
    """At a start, a wrong address is likelier than an outage. Raises `SettingsError`."""
    try:
        async with Bus.opened(url, "", "check"):
            pass
    except BusError as error:
        raise UnavailableNow(f"Cannot use the bus: {error}.") from None
    except (ValueError, TypeError):
        # Its text may quote the password.
        raise SettingsError(_NOT_A_URL) from None
