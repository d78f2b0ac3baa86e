"""Text files as people save them."""

import codecs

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
