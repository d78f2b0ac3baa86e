"""What the routes' answers share: JSON, downloads and refusals."""

from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import json

from playhall.games.checked import GameFault
from playhall.hall.core.faults import log_fault
from playhall.protocol import Refused

_STATUS = {
    "unauthorized": HTTPStatus.UNAUTHORIZED,
    "forbidden": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}


def json_response(body: object, status: int = HTTPStatus.OK) -> web.Response:
    return encoded_response(json.encode(body), status)


def encoded_response(body: bytes, status: int = HTTPStatus.OK) -> web.Response:
    """For JSON that has been encoded already, off the event loop."""
    return web.Response(
        body=body, status=status, content_type="application/json", headers={"Cache-Control": "no-store"}
    )


def download_headers(file_name: str) -> dict[str, str]:
    """The name is never one that a user typed."""
    return {"Cache-Control": "no-store", "Content-Disposition": f'attachment; filename="{file_name}"'}


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refused as refusal:
        response = json_response(refusal.reply(None), _STATUS.get(refusal.code, HTTPStatus.BAD_REQUEST))
        if refusal.code == "rate_limited" and "seconds" in refusal.params:
            response.headers["Retry-After"] = str(refusal.params["seconds"])
        return response
    except GameFault as fault:
        log_fault("A request", fault)
        failed = Refused.because("unavailable", "match_failed")
        return json_response(failed.reply(None), HTTPStatus.SERVICE_UNAVAILABLE)
