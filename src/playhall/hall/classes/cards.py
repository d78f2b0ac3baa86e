"""The codes on pupils' cards. docs/programmer/protocol-classes.md works out how hard they are to guess."""

import unicodedata

from playhall.hall.core.context import Context
from playhall.hall.people.person import token_digest

ALPHABET = "CDFHJKMNPRTWXY346789"
"""No two look alike, and with no vowels a code spells no word."""
GROUPS = 3, 3, 4


def new_code(context: Context) -> str:
    characters = iter(context.unguessable(sum(GROUPS), ALPHABET))
    return "-".join("".join(next(characters) for _ in range(size)) for size in GROUPS)


def card_digest(typed: str) -> str:
    """The same whatever the case, the spaces and the punctuation. Nobody types 100 characters for a card."""
    return token_digest("".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:100]))).upper())
