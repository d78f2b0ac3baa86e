"""The answer to an import, which may take longer than a proxy waits in silence."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web
from msgspec import json

from playhall.protocol import Refused
from playhall.server.http.answers import json_response

PROGRESS_SECONDS = 1.0
SILENT_SECONDS = 15.0
"""The longest that a caller who asked for no progress hears nothing. Until then, a refusal still has its status."""

_HEADERS = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}


async def answer_when_done(
    request: web.Request, report: asyncio.Task[object], games_read: Callable[[], int], with_progress: bool
) -> web.StreamResponse:
    """Lines of `{"read": N}` come before a slow report, or else line feeds, which leave it one JSON value."""
    pause = PROGRESS_SECONDS if with_progress else SILENT_SECONDS
    await asyncio.wait([report], timeout=pause)
    if report.done():
        return json_response(report.result())
    content_type = "application/x-ndjson" if with_progress else "application/json"
    response = web.StreamResponse(headers=_HEADERS | {"Content-Type": content_type})
    try:
        await response.prepare(request)
        while not report.done():
            await response.write((json.encode({"read": games_read()}) if with_progress else b"") + b"\n")
            await asyncio.wait([report], timeout=pause)
        await response.write(json.encode(report.result()) + b"\n")
    except (ConnectionError, Refused):
        # Too late for a status. Hanging up shows that the answer is not whole, and the import goes on if it can.
        if request.transport:
            request.transport.abort()
        with suppress(Refused):
            await report
    return response
