"""One client's connection to the hall, whatever it speaks, and the limits on what it sends."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any

from playhall.hall.core.computations import PasswordFits
from playhall.hall.core.faults import log_fault
from playhall.hall.storage.read_requests import Request
from playhall.locales import english
from playhall.protocol import Refused
from playhall.protocol.commands import Command, Hello, Move, Ping
from playhall.protocol.events import Error
from playhall.server.core.allowances import MOST_WAITING, Ticket, over_allowance
from playhall.server.core.codec import read_command
from playhall.server.core.dispatcher import Handled
from playhall.server.core.fanout import EventSink, Sink
from playhall.server.core.limits import AttemptLimiter, Limits
from playhall.server.core.meter import Meter
from playhall.server.core.round_trips import RoundTripMeter
from playhall.server.core.runtime import HallRuntime

_WRONG_GUESSES = "unknown_code", "wrong_entry_code", "unknown_card"


def _limiter_of_guess(command: Command, limits: Limits) -> AttemptLimiter | None:
    """None unless the command holds something that could be a guess."""
    if isinstance(command, Hello) and command.card is not None:
        return limits.cards
    return limits.codes if getattr(command, "code", None) or getattr(command, "entry_code", None) else None


class Connection:
    """Raises `Refused` if the address has too many connections. Otherwise `close` must follow.

    Replies and events reach the sink through the fanout. One that has not said hello in time is hung up on.
    """

    __slots__ = (
        "_address",
        "_bucket",
        "_busy",
        "_guessed_wrong",
        "_hello_timer",
        "_queue",
        "_queue_task",
        "_round_trips",
        "_runtime",
        "_sink",
        "id",
    )

    def __init__(self, runtime: HallRuntime, sink: Sink | EventSink, remote: str, hello_seconds: float) -> None:
        self._address = runtime.limits.limited_address(remote)
        runtime.limits.connect(self._address)
        self._runtime = runtime
        self._sink = sink
        self._bucket = runtime.limits.commands()
        self._busy = self._guessed_wrong = False
        self._queue: list[Command] = []
        """The commands that wait for the sender's allowance, in order. The socket is read meanwhile, for its moves."""
        self._queue_task: asyncio.Task[None] | None = None
        self.id = runtime.fanout.register(sink)
        self._round_trips = None if isinstance(sink, EventSink) else RoundTripMeter(runtime, self.id, sink)
        self._hello_timer: asyncio.TimerHandle | None = None
        self._await_hello(hello_seconds)

    def close(self) -> None:
        runtime = self._runtime
        self._stop_awaiting_hello()
        if self._round_trips:
            self._round_trips.stop()
        if self._queue_task:
            self._queue_task.cancel()
        runtime.limits.disconnect(self._address)
        runtime.fanout.unregister(self.id)
        if not runtime.closing:
            runtime.dispatcher.tell(lambda hall, now: hall.disconnect(self.id, now))

    def take(self, text: str) -> Awaitable[object] | None:
        """Carry out a command given as JSON, or return what will. The commonest need no waiting."""
        command = read_command(text, self._runtime.settings.message_bytes)
        if isinstance(command, Error):
            self._runtime.fanout.send_now(self.id, command)
            return None
        handled = self._begin(command, may_queue=True)
        return None if isinstance(handled, Handled) else handled

    async def send(self, command: Command) -> Refused | None:
        """Carry out a command, once the one before has returned. Returns its refusal, which the sink gets too."""
        handled = await _result(self._begin(command, may_queue=False))
        return handled if isinstance(handled, Refused) else None

    def _begin(self, command: Command, may_queue: bool) -> Handled | Awaitable[Handled]:
        runtime, bucket = self._runtime, self._bucket
        try:
            if bucket.left(runtime.limits.clock()) < 1 and not runtime.dispatcher.queries.is_playable(self.id, command):
                raise runtime.limits.too_many_commands()
            bucket.spend()
            if self._is_free(command):
                handled = runtime.dispatcher.submit(self.id, command, self._fetch)
            else:
                handled = self._begin_charged(command, may_queue)
        except Refused as refusal:
            return self._refuse(command, refusal.with_traceback(None))
        if handled is True and isinstance(command, Move):
            # A move that is played costs nothing.
            bucket.spend(-1)
        return handled if isinstance(handled, Handled) else self._finish(command, handled)

    def _is_free(self, command: Command) -> bool:
        """Moves and pings are never charged, and overtake the queue. A move that cannot be played keeps its place."""
        if not isinstance(command, Move):
            return isinstance(command, Ping)
        queries = self._runtime.dispatcher.queries
        return queries.is_playable(self.id, command) if self._queue else queries.is_in_memory(command.match)

    def _begin_charged(self, command: Command, may_queue: bool) -> Handled | Awaitable[Handled]:
        ticket = self._ticket(command)
        # A clock may run out while a command waits, so those that decide a match go ahead.
        is_urgent = self._runtime.dispatcher.queries.concerns_result(self.id, command)
        if is_urgent or not (self._queue or ticket.must_wait()):
            with ticket.meter.timing():
                handled = self._submit(command, ticket.meter)
            return handled if isinstance(handled, Handled) else ticket.meter.measure(handled)
        if not may_queue:
            return self._in_turn(command)
        if len(self._queue) >= MOST_WAITING:
            raise over_allowance(1)
        self._queue.append(command)
        self._queue_task = self._queue_task or asyncio.create_task(self._work_through_queue())
        return False

    def _ticket(self, command: Command) -> Ticket:
        runtime = self._runtime
        person = runtime.dispatcher.queries.user_of(self.id)
        if person is None and isinstance(command, Hello):
            person = runtime.user_with_token(command.token)
        return Ticket(runtime.allowances, person, self._address, type(command))

    def _submit(self, command: Command, meter: Meter) -> Handled | Awaitable[Handled]:
        submit = partial(self._runtime.dispatcher.submit, self.id, command, self._fetch, meter)
        attempts = _limiter_of_guess(command, self._runtime.limits)
        return self._guess(attempts, submit) if attempts else submit()

    async def _in_turn(self, command: Command) -> Handled:
        ticket = self._ticket(command)

        async def carry_out() -> Handled:
            return False if self._sink.is_closing() else await _result(self._submit(command, ticket.meter))

        return await ticket.run(carry_out)

    async def _work_through_queue(self) -> None:
        try:
            while self._queue:
                await self._finish(self._queue[0], self._in_turn(self._queue[0]))
                del self._queue[0]
                await asyncio.sleep(0)
        except Exception as error:
            log_fault("A connection", error)
            self._sink.hang_up()
        finally:
            self._queue_task = None

    async def _finish(self, command: Command, work: Awaitable[Handled]) -> Handled:
        self._busy = True
        try:
            return await work
        except Refused as refusal:
            return await self._refuse(command, refusal.with_traceback(None))
        finally:
            self._busy = False
            if self._runtime.dispatcher.queries.user_of(self.id) is not None:
                self._stop_awaiting_hello()

    async def _refuse(self, command: Command, refusal: Refused) -> Refused:
        """For what the server refuses before the hall sees it."""
        self._runtime.fanout.send_now(self.id, refusal.reply(command.id))
        # Messages already received may come with no pause between them, and a flood would hold up the loop.
        await asyncio.sleep(0)
        return refusal

    async def _guess(self, attempts: AttemptLimiter, submit: Callable[[], Handled | Awaitable[Handled]]) -> Handled:
        person = self._runtime.dispatcher.queries.user_of(self.id) or ("connection", self.id)
        await self._take_turn(attempts, person)
        handled = await _result(submit())
        if not (isinstance(handled, Refused) and handled.reason in _WRONG_GUESSES):
            attempts.was_right(person, self._address)
        return handled

    async def _fetch(self, request: Request[Any]) -> Any:
        """As the runtime does, but counting wrong passwords."""
        if not isinstance(request, PasswordFits):
            return await self._runtime.fetch(request)
        # By address too, or anyone anywhere could lock a person out by guessing at their name.
        attempts, person = self._runtime.limits.passwords, (request.user, self._address)
        # Someone behind the same address may have used up the tries, so a first one waits and is not refused.
        await self._take_turn(attempts, person, patient=not self._guessed_wrong)
        if fits := await self._runtime.fetch(request):
            attempts.was_right(person, self._address)
        self._guessed_wrong = not fits
        return fits

    async def _take_turn(self, attempts: AttemptLimiter, person: Hashable, patient: bool = False) -> None:
        if wait := attempts.attempt(person, self._address, patient):
            await asyncio.sleep(wait)
            if self._sink.is_closing():
                raise Refused("unavailable", None, "The connection has closed.")

    def _await_hello(self, seconds: float) -> None:
        self._hello_timer = asyncio.get_running_loop().call_later(seconds, self._check_greeted, seconds)

    def _stop_awaiting_hello(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None

    def _check_greeted(self, seconds: float) -> None:
        if self._runtime.dispatcher.queries.user_of(self.id) is not None:
            return
        if self._busy or self._queue:
            # It is the hall that keeps them waiting.
            self._await_hello(seconds)
            return
        message = english("error.hello_first.timeout", seconds=seconds)
        self._runtime.fanout.send_now(self.id, Refused("unauthorized", "hello_first", message).reply(None))
        self._sink.hang_up()


async def _result(handled: Handled | Awaitable[Handled]) -> Handled:
    return handled if isinstance(handled, Handled) else await handled
