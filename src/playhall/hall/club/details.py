"""What may be written about an entrant or a member: a name, a club, a category and a federation number."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from playhall.hall.people.names import checked_name, require_ordinary
from playhall.hall.people.texts import checked_line
from playhall.protocol import Refused
from playhall.sheets.entry_cells import federation_key

NAME_LENGTH = 80
LENGTHS = {"club": 60, "category": 30, "federation_id": 20}
DETAILS = "name", "rating", *LENGTHS

_number_key = lru_cache(maxsize=4096)(federation_key)


def checked_details(given: Mapping[str, Any]) -> dict[str, Any]:
    """Those of the `DETAILS` that are given, as they will be stored."""
    details = {key: given[key] for key in DETAILS if key in given}
    if "name" in details:
        details["name"] = checked_name(details["name"], NAME_LENGTH)
        require_ordinary(details["name"])
    for key in LENGTHS.keys() & details.keys():
        details[key] = " ".join(checked_line(details[key], LENGTHS[key], key).split())
    return details


def require_free_numbers(wanted: Iterable[str], taken: Iterable[str], reason: str) -> None:
    """No two people have one federation number."""
    keys = set(map(_number_key, taken))
    for number in wanted:
        if (key := _number_key(number)) and key in keys:
            raise Refused.because("name_taken", reason, number=number)
        keys.add(key)
