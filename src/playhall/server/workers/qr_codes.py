"""QR codes. Each takes tens of milliseconds of Python, which even in a thread would hold up moves."""

import asyncio
import io
from collections.abc import Iterator

import segno

from playhall.hall.core.recently_used import RecentlyUsed
from playhall.server.core.meter import metered_wait
from playhall.server.workers.in_turn import WorkersInTurn
from playhall.server.workers.process import TimeLimit

MOST_KEPT = 256
HUNG_SECONDS = 30


class QrCodes:
    """Those that were last asked for are kept."""

    def __init__(self) -> None:
        self._workers = WorkersInTurn(_draw, HUNG_SECONDS)
        self._kept = RecentlyUsed[str, bytes](MOST_KEPT)

    async def svg(self, link: str) -> bytes:
        """Raises `WorkerFailed`."""
        # Shielded, as a job that is given up takes the worker's process with it.
        return self._kept.get(link) or await asyncio.shield(self._drawn(link))

    async def secret_svg(self, link: str) -> bytes:
        """For a link that signs someone in, which is not kept. Raises `WorkerFailed`."""
        async with self._workers.turn() as worker:
            image: bytes = await metered_wait(worker.run(link))
            return image

    async def aclose(self) -> None:
        await self._workers.aclose()

    async def _drawn(self, link: str) -> bytes:
        async with self._workers.turn() as worker:
            # Someone who was ahead in the queue may have asked for the same.
            return self._kept.get(link) or self._kept.put(link, await metered_wait(worker.run(link)))


def _draw(link: str, limit: TimeLimit) -> Iterator[bytes]:
    image = io.BytesIO()
    segno.make(link, error="m", micro=False).save(image, kind="svg", light="#fff", border=3, omitsize=True)
    yield image.getvalue()
