"""A rating and a federation number, as spreadsheets write them."""

import re

from playhall.sheets.header import plain

HIGHEST_RATING = 4000

_UNRATED = re.compile("|nr|n r|nc|n c|na|n a|ur|unr|unrated|not rated|ungraded|none|non classee?|sans|aucun")
_RATING = re.compile(r"'?(\d[ ,.'’]\d{3}|\d{1,4})([.,]\d{1,2})? ?[A-Za-z*?]?")
"""A letter after it says where it comes from, as in "1399 E"."""
_KEPT_AS_TEXT = re.compile(r"""'(.*)|="?([^"]*)"?""")
_WHOLE_NUMBER = re.compile(r"(\d{1,3}(?:[ ,]\d{3})+|\d+)(?:[.,]00?)?")
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)


def rating_in(cell: str) -> int | None:
    """None for someone who has no rating, as "NR" or 0 says. Raises `ValueError` for what is neither."""
    if _UNRATED.fullmatch(plain(cell)):
        return None
    found = _RATING.fullmatch(cell)
    if found is None or (rating := int(re.sub(r"\D", "", found[1]))) > HIGHEST_RATING:
        raise ValueError("not a rating")
    return rating or None


def federation_id_in(cell: str) -> str:
    """It keeps its leading zeros. Raises `ValueError` if a spreadsheet has rounded digits away, as in "1.2E+11"."""
    if kept := _KEPT_AS_TEXT.fullmatch(cell):
        cell = kept[1] or kept[2] or ""
    if _ROUNDED.fullmatch(cell):
        raise ValueError("rounded")
    if whole := _WHOLE_NUMBER.fullmatch(cell):
        return re.sub(r"\D", "", whole[1])
    return "" if _UNRATED.fullmatch(plain(cell)) else cell


def federation_key(federation_id: str) -> str:
    """The same whatever the case, the spaces and the leading zeros, which a spreadsheet may have dropped."""
    return "".join(filter(str.isalnum, federation_id.casefold())).lstrip("0")
