"""Tables for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable

from aiohttp import web

from playhall.server.http.answers import download_headers

# A spreadsheet that splits at semicolons, as a French one does, begins a cell after each of them too.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-=+@－＝＋＠])")


def as_text(typed: str) -> str:
    """A cell for what a user typed, which no spreadsheet takes for a formula."""
    return _FORMULA.sub(r"\1'", typed)


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte order mark, without which Excel does not take it for UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def csv_response(body: bytes, name: str) -> web.Response:
    headers = download_headers(f"{name}.csv")
    return web.Response(body=body, content_type="text/csv", charset="utf-8", headers=headers)
