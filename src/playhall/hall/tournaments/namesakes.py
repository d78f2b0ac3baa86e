"""Telling apart two entrants who have the same name."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from playhall.hall.storage.name_key import name_key
from playhall.hall.storage.tournaments import Entrant

_key = lru_cache(maxsize=1024)(name_key)
"""Cached, as every table of standings asks it of each entrant."""


def distinct_names(entrants: Iterable[Entrant]) -> dict[int, str]:
    """By number, a name for each who shares theirs: with their club, their federation number or their own number."""
    groups: defaultdict[str, list[Entrant]] = defaultdict(list)
    for entrant in entrants:
        if not entrant.user_id:
            groups[_key(entrant.name)].append(entrant)
    names: dict[int, str] = {}
    for group in (each for each in groups.values() if len(each) > 1):
        clubs, numbers = [each.club for each in group], [each.federation_id for each in group]
        marks = next(filter(_all_differ, (clubs, numbers)), [f"#{each.number}" for each in group])
        names |= {each.number: f"{each.name} ({mark})" for each, mark in zip(group, marks, strict=True)}
    return names


def _all_differ(marks: list[str]) -> bool:
    return all(marks) and len(set(map(_key, marks))) == len(marks)
