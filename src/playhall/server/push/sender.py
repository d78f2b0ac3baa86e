"""The queue of pushes. It is in memory, so those that wait when the hall stops are not sent."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from urllib.parse import urlsplit

from playhall.hall.core.faults import log_fault
from playhall.hall.core.outbox import SendPush
from playhall.hall.storage.read_requests import PushSubscriptionsOf
from playhall.hall.storage.writes import PushSubscription
from playhall.protocol import Refused
from playhall.server.push.request import Answer, Connect, post

log = logging.getLogger(__name__)

AT_ONCE = 4
MOST_WAITING = 5000
RETRY_SECONDS = 30, 120, 600
LONGEST_RETRY_SECONDS = 3600

_DEAD = HTTPStatus.NOT_FOUND, HTTPStatus.GONE


class PushSender:
    def __init__(
        self,
        fetch: Callable[[PushSubscriptionsOf], Awaitable[list[PushSubscription]]],
        drop: Callable[[PushSubscription], None],
        connect: Connect,
    ) -> None:
        self._fetch = fetch
        self._drop = drop
        self._connect = connect
        self._threads = ThreadPoolExecutor(AT_ONCE, "push")
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._waiting: dict[tuple[int, str], asyncio.Task[None]] = {}
        """By person and subject."""
        self._closed = self._overflowing = False

    def send(self, push: SendPush) -> None:
        """It takes the place of a push to the same person about the same subject, if that is still waiting."""
        key = push.user_id, push.alert.subject
        if outdated := self._waiting.pop(key, None):
            outdated.cancel()
        full = len(self._waiting) >= MOST_WAITING
        if full and not self._overflowing:
            log.warning("%d pushes are waiting, so new ones are dropped.", MOST_WAITING)
        self._overflowing = full
        if not (full or self._closed):
            self._waiting[key] = asyncio.create_task(self._deliver(key, push))

    async def idle(self) -> None:
        while self._waiting:
            await asyncio.wait(self._waiting.values())

    async def close(self) -> None:
        self._closed = True
        for task in self._waiting.values():
            task.cancel()
        await asyncio.gather(*self._waiting.values(), return_exceptions=True)
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _deliver(self, key: tuple[int, str], push: SendPush) -> None:
        try:
            postponed = await self._attempt(push, None)
            for delay in RETRY_SECONDS:
                if postponed:
                    await asyncio.sleep(min(max(delay, *postponed.values()), LONGEST_RETRY_SECONDS))
                    postponed = await self._attempt(push, postponed)
            for endpoint in postponed:
                log.warning("%s is busy or out of reach, so a push was given up.", urlsplit(endpoint).hostname)
        except Refused:
            log.warning("A push was given up, as its subscriptions could not be read.")
        except Exception as error:
            log_fault("A push", error)
        finally:
            if self._waiting.get(key) is asyncio.current_task():
                del self._waiting[key]

    async def _attempt(self, push: SendPush, only: dict[str, int] | None) -> dict[str, int]:
        """Returns the endpoints to try again, with the seconds that each asked for.

        The subscriptions are read each time, so that one that has ended meanwhile is sent nothing.
        """
        postponed = {}
        async with self._turns:
            for subscription in await self._fetch(PushSubscriptionsOf(push.user_id)):
                if only is not None and subscription.endpoint not in only:
                    continue
                answer = await self._post(push, subscription)
                if answer.status in _DEAD:
                    self._drop(subscription)
                elif answer.status == HTTPStatus.TOO_MANY_REQUESTS or answer.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                    postponed[subscription.endpoint] = answer.retry_after
                elif answer.status >= HTTPStatus.MULTIPLE_CHOICES:
                    log.warning("%s refused a push with %d.", urlsplit(subscription.endpoint).hostname, answer.status)
        return postponed

    def _post(self, push: SendPush, subscription: PushSubscription) -> Awaitable[Answer]:
        return asyncio.get_running_loop().run_in_executor(self._threads, post, self._connect, push, subscription)
