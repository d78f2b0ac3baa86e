"""Running until someone says stop, with time to end the bots' processes."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any


def run_to_the_end(work: Coroutine[Any, Any, None]) -> bool:
    """False if Ctrl-C, or a signal to stop, came first."""
    try:
        asyncio.run(_stoppable(work))
    except (KeyboardInterrupt, asyncio.CancelledError):
        return False
    return True


async def _stoppable(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.current_task()
    assert task
    for name in "SIGTERM", "SIGHUP":
        # Windows has no such handlers, and nohup has said to ignore one.
        with suppress(NotImplementedError, AttributeError):
            if signal.getsignal(number := getattr(signal, name)) != signal.SIG_IGN:
                asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    await work
