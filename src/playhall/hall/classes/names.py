"""What a class and a pupil may be called."""

import unicodedata

from playhall.hall.people.texts import checked_line
from playhall.hall.storage.name_key import name_key
from playhall.protocol import Refused

NAME_LENGTH = 80


def checked_label(text: str) -> str:
    """Composed, with single spaces. It need not be unique: a class may have two pupils called Sam."""
    name = checked_line(" ".join(unicodedata.normalize("NFC", text).split()), NAME_LENGTH, "name")
    if not name_key(name):
        raise Refused.because("bad_request", "name_empty")
    return name
