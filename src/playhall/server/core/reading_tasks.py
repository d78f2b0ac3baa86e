"""What the hall does of its own accord, and needs the store for."""

from functools import partial

from playhall.hall.core.outbox import ReadingTask
from playhall.server.core.dispatcher import Dispatcher
from playhall.server.workers.retries import RetriedTasks


class ReadingTasks(RetriedTasks):
    def __init__(self, dispatcher: Dispatcher) -> None:
        super().__init__()
        self._dispatcher = dispatcher

    def run(self, task: ReadingTask) -> None:
        self.start(task.name, partial(self._attempt, task))

    async def _attempt(self, task: ReadingTask, failures: int) -> None:
        await self._dispatcher.peek(lambda hall, now: task.action(now))
