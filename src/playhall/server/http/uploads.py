"""The file that a request brings."""

import asyncio

from aiohttp import BodyPartReader, web
from aiohttp.http_exceptions import BadHttpMessage

from playhall.protocol import Refused
from playhall.textfile import UnknownEncodingError, find_codec


def named_encoding(request: web.Request) -> str | None:
    try:
        return find_codec(name) if (name := request.query.get("encoding")) else None
    except UnknownEncodingError:
        raise Refused.because("bad_request", "unknown_encoding") from None


async def uploaded_file(request: web.Request, limit: int) -> bytes:
    """The body, or the first file of a form. Reading stops once it has more than `limit` bytes."""
    data = bytearray()
    try:
        async with asyncio.timeout(600):
            read = request.content.readany
            if request.content_type == "multipart/form-data":
                read = (await _first_file(request)).read_chunk
            while len(data) <= limit and (chunk := await read()):
                data += chunk
    except (TimeoutError, ValueError, AssertionError, ConnectionError, BadHttpMessage, web.RequestPayloadError):
        raise Refused.because("bad_request", "malformed", "file") from None
    return bytes(data)


async def _first_file(request: web.Request) -> BodyPartReader:
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader) and part.filename is not None:
            return part
    raise ValueError("The form has no file.")
