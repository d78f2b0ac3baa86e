"""The browser client's files."""

import asyncio
import gzip
import json
from functools import cache, partial
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from threading import Lock

from aiohttp import web

from playhall.locales.catalogue import catalogue, languages
from playhall.server.http import bundle
from playhall.server.http.installing import service_worker

_ROOT = Path(__file__).parents[2] / "web"
_JOINED = "app.js", "app.css", "locales.json", "version.json"
_JOINING = Lock()

# Our own table, since Windows takes types from its registry, where .js is often text/plain.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


@cache
def _files() -> dict[str, Path]:
    return {path.relative_to(_ROOT).as_posix(): path for path in _ROOT.rglob("*") if path.suffix in _TYPES}


def page_routes() -> list[web.RouteDef]:
    async def send(request: web.Request) -> web.FileResponse:
        path = _files().get(request.match_info.get("path", "index.html"))
        if path is None:
            raise web.HTTPNotFound
        return web.FileResponse(path, headers={"Content-Type": _TYPES[path.suffix], "Cache-Control": "no-cache"})

    async def send_worker(request: web.Request) -> web.Response:
        if request.match_info["language"] not in languages():
            raise web.HTTPNotFound
        return await _send_joined(request.path.removeprefix("/"), request)

    joined = [web.get(f"/{name}", partial(_send_joined, name)) for name in _JOINED]
    worker = web.get("/service-worker.{language}.js", send_worker)
    return [web.get("/", send), *joined, worker, web.get("/static/{path:.+}", send)]


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


@cache
def _joined() -> dict[str, tuple[bytes, bytes, str]]:
    """By name: plain, compressed, and its tag. The script knows its version, which changes with any of the client."""
    texts = {
        "app.js": bundle.script(_ROOT / "main.js"),
        "app.css": bundle.style(_ROOT / "css" / "all.css"),
        "locales.json": json.dumps({code: catalogue(code) for code in languages()}, ensure_ascii=False),
    }
    version = _digest("".join(texts.values()) + (_ROOT / "index.html").read_text("utf-8"))
    texts["app.js"] = texts["app.js"].replace("$CLIENT_VERSION", version)
    texts["version.json"] = json.dumps({"version": version})
    for code in languages():
        texts[f"service-worker.{code}.js"] = service_worker(_ROOT / "service-worker.js", code)
    return {
        name: (text.encode(), gzip.compress(text.encode(), 6), f'W/"{_digest(text)}"') for name, text in texts.items()
    }


def _joined_once() -> dict[str, tuple[bytes, bytes, str]]:
    """A first visit asks for several files together, which must not each do the work."""
    with _JOINING:
        return _joined()


async def _send_joined(name: str, request: web.Request) -> web.Response:
    plain, compressed, tag = (await asyncio.to_thread(_joined_once))[name]
    headers = {"Cache-Control": "no-cache", "ETag": tag, "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == tag:
        return web.Response(status=HTTPStatus.NOT_MODIFIED, headers=headers)
    headers["Content-Type"] = _TYPES[Path(name).suffix]
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=compressed, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=plain, headers=headers)


async def add_safety_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
