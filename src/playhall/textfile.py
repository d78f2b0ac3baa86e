"""Text files as people save them."""

import codecs
import io
from collections.abc import Iterator
from itertools import chain

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, ending every line in a line feed. Raises `ValueError` for anything else."""
    for encoding in _candidates(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").removesuffix("\x1a")
    raise ValueError("it is not plain text in UTF-8, UTF-16 or Windows-1252")


def decode_chunks(chunks: Iterator[bytes]) -> Iterator[str]:
    """`decode_text` for a stream. Raises `UnicodeError` where it turns out not to be text.

    Bytes that are not UTF-8 are read as Windows-1252 one by one, as a long file is often several joined together.
    """
    head = b""
    while len(head) < 1024 and (more := next(chunks, b"")):
        head += more
    encodings = _candidates(head)
    if not encodings:
        raise UnicodeError
    errors = _AS_WINDOWS if encodings[0].startswith("utf-8") else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encodings[0])(errors), translate=True)
    for chunk in chain([head], chunks, [b""]):
        text = decoder.decode(chunk, final=not chunk)
        if "\0" in text:
            raise UnicodeError
        yield text.replace("\ufeff", "").replace("\x1a", "")


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    byte = error.object[error.start : error.start + 1]
    return byte.decode("cp1252", "ignore") or byte.decode("latin-1"), error.start + 1


_AS_WINDOWS = "playhall.cp1252"
codecs.register_error(_AS_WINDOWS, _as_windows)


def _candidates(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0" in data:
        # UTF-16 with no mark: the high byte of a line ending, as of any ASCII character, is zero.
        if data.count(0) < data.count(b"\n"):
            return ()
        return ("utf-16-be" if data[0::2].count(0) > data[1::2].count(0) else "utf-16-le",)
    return ("utf-8", "cp1252")
