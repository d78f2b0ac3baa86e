"""Who has sent a request."""

from hmac import compare_digest

from aiohttp import web

from playhall.hall.people.person import Person
from playhall.protocol import Refused
from playhall.server.core.runtime import HallRuntime


def bearer(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    # Another scheme is meant for a proxy in front of us.
    return token.strip() if scheme.lower() == "bearer" else None


async def optional_caller(runtime: HallRuntime, request: web.Request) -> Person | None:
    return None if (token := bearer(request)) is None else await runtime.caller(token)


async def required_caller(runtime: HallRuntime, request: web.Request) -> Person:
    return await runtime.caller(bearer(request) or "")


def is_from_host(request: web.Request, host_key: str) -> bool:
    token = bearer(request) or ""
    return token.isascii() and compare_digest(token, host_key)


def require_host(request: web.Request, host_key: str) -> None:
    if not is_from_host(request, host_key):
        raise Refused.because("unauthorized", "unknown_token", "host")
