"""From a file's bytes to its rows."""

from dataclasses import replace

from playhall.sheets.delimited import read_delimited
from playhall.sheets.table import MOST_BYTES, SheetError, Table
from playhall.sheets.workbook import is_workbook, read_workbook
from playhall.textfile import EncodingError, decode_text

_DOCUMENTS = b"%PDF", b"{\\rtf", b"<"


def read_table(data: bytes, encoding: str | None = None, sheet: int | None = None) -> Table:
    """Raises `SheetError`.

    A small workbook can describe a vast sheet, so a server calls this in a process with bounded time and memory.
    """
    if len(data) > MOST_BYTES:
        raise SheetError("sheet_too_large", limit=MOST_BYTES // 1_000_000)
    if is_workbook(data):
        return read_workbook(data, sheet)
    if data.lstrip(b"\xef\xbb\xbf \r\n").startswith(_DOCUMENTS):
        raise SheetError("not_a_sheet")
    try:
        decoded = decode_text(data, encoding)
    except EncodingError:
        raise SheetError("wrong_encoding" if encoding else "not_a_sheet") from None
    return replace(read_delimited(decoded.text), encoding=None if decoded.is_unicode else decoded.encoding)
