"""What an operator can see of a running hall: Prometheus metrics, and the log. Neither has a name, a move or chat."""

import logging
from collections.abc import Awaitable, Callable
from hmac import compare_digest

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import generate_latest

from playhall.hall.people.person import token_digest
from playhall.hall.storage.entries import Moved
from playhall.hall.storage.writes import Append, Archive, ModerationEntry, Write
from playhall.protocol import Refused
from playhall.server.core.runtime import HallRuntime
from playhall.server.http.callers import bearer, required_caller
from playhall.server.http.loop_delay import LoopDelay
from playhall.server.settings import Settings

log = logging.getLogger(__name__)

NODE_ROUTE = "/metrics/node"
"""The process that is asked answers this itself, whereas an edge passes `/metrics` on to the hall."""
_COMMIT_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class NodeMetrics:
    """What every hall, standby and edge reports. `require_owner` raises unless a request has the owner's token."""

    def __init__(self, settings: Settings, require_owner: Callable[[web.Request], Awaitable[None]]) -> None:
        self._token = settings.metrics_token
        self._require_owner = require_owner
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self._loop_delay = LoopDelay(self.registry)

    def close(self) -> None:
        self._loop_delay.close()

    def routes(self) -> list[web.RouteDef]:
        return [web.get(NODE_ROUTE, self._serve)]

    async def _serve(self, request: web.Request) -> web.Response:
        if not (token := bearer(request)):
            raise Refused.because("unauthorized", "unknown_token", "metrics")
        if not (self._token and compare_digest(token_digest(token), token_digest(self._token))):
            await self._require_owner(request)
        headers = {"Content-Type": CONTENT_TYPE_LATEST, "Cache-Control": "no-store"}
        return web.Response(body=generate_latest(self.registry), headers=headers)


class HallMetrics(NodeMetrics):
    def __init__(self, runtime: HallRuntime) -> None:
        super().__init__(runtime.settings, self._check_role)
        self._runtime = runtime
        registry = self.registry
        self._moves = Counter("playhall_moves", "Moves stored.", registry=registry)
        self._finished = Counter("playhall_matches_finished", "Matches archived.", ["game"], registry=registry)
        self._commits = Histogram(
            "playhall_commit_seconds", "How long a commit takes.", buckets=_COMMIT_BUCKETS, registry=registry
        )
        queries = runtime.dispatcher.queries
        gauges: dict[str, tuple[str, Callable[[], float]]] = {
            "connections": ("WebSockets and classic clients.", runtime.fanout.count),
            "people_online": ("People and bots with a connection.", queries.people_online),
            "matches_playing": ("Matches in play.", lambda: queries.matches_that_are("playing")),
            "tables_waiting": ("Tables that wait for players.", lambda: queries.matches_that_are("waiting")),
            "storage_stalled": ("1 while the hall cannot write.", lambda: runtime.dispatcher.stalled),
        }
        for name, (meaning, read) in gauges.items():
            Gauge(f"playhall_{name}", meaning, registry=registry).set_function(read)
        runtime.stored.listen(self._note)

    def routes(self) -> list[web.RouteDef]:
        return [*super().routes(), web.get("/metrics", self._serve)]

    async def _check_role(self, request: web.Request) -> None:
        caller = await required_caller(self._runtime, request)
        if caller.account.role != "owner":
            raise Refused.because("forbidden", "owner_only", "metrics")

    def _note(self, writes: list[Write], seconds: float) -> None:
        moves = 0
        for write in writes:
            if type(write) is Append:
                moves += type(write.entry) is Moved
            elif type(write) is Archive and write.players:  # An imported match has none.
                self._finished.labels(write.game).inc()
                log.info("A match of %s between %s ended: %s.", write.game, _ids(write.players), write.reason)
            elif type(write) is ModerationEntry:
                actor = "The host" if write.by_id is None else f"User {write.by_id}"
                log.info("%s did %s%s.", actor, write.action, f" to user {write.user_id}" if write.user_id else "")
        self._moves.inc(moves)
        self._commits.observe(seconds)


def _ids(players: tuple[int, ...]) -> str:
    return " and ".join(f"user {id}" if id > 0 else f"computer {-id}" for id in players)
