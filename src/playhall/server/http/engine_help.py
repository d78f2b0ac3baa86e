"""What the routes that give the engine's help share."""

from typing import Any

from aiohttp import web

from playhall.engines.strongest import STRONGEST
from playhall.hall.people.person import Person
from playhall.protocol import Refused
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.callers import bearer
from playhall.server.workers.engine_process import Job
from playhall.server.workers.process import WorkerFailed


async def named_caller(runtime: HallRuntime, request: web.Request) -> Person:
    """Without a token, anyone could leave theirs out to get help in their own match."""
    if (token := bearer(request)) is None:
        raise Refused.because("unauthorized", "help_needs_name")
    return await runtime.caller(token)


async def ask_engine(runtime: HallRuntime, job: Job, level: int, budget_ms: float, background: bool = False) -> Any:
    """`level` comes from `CompiledEngines.best_level`. Raises `Refused`."""
    try:
        return await runtime.workers.run(job, budget_ms, background, compiled=level == STRONGEST)
    except WorkerFailed:
        raise Refused.because("unavailable", "engine_failed") from None
