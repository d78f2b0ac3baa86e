"""Merging a comment with what was written meanwhile in another tab."""

import re

_SHAPES = re.compile(r"\[%(?:cal|csl) [^\[\]]*\]")
_BREAK = "\n\n"


def merged(base: str | None, present: str, written: str) -> str:
    """Someone who saw `base` has `written`, and the comment is now `present`. Neither writer's words are lost.

    Arrows and circles are the last writer's, if they changed them.
    """
    if base is None or base == present:
        return written
    shapes = _SHAPES.findall(present if _SHAPES.findall(base) == _SHAPES.findall(written) else written)
    words = _merged_words(*(_SHAPES.sub("", each).strip() for each in (base, present, written)))
    return " ".join(filter(None, [words, *shapes]))


def _merged_words(base: str, present: str, written: str) -> str:
    if written in (base, present):
        return present
    seen, paragraphs = f"{_BREAK}{base}{_BREAK}", f"{_BREAK}{present}{_BREAK}"
    if base and seen in paragraphs:
        # What they saw is still there, among paragraphs that another tab has added.
        return paragraphs.replace(seen, f"{_BREAK}{written}{_BREAK}" if written else _BREAK, 1).strip()
    kept = set(present.split(_BREAK))
    return _BREAK.join(filter(None, [present, *(each for each in written.split(_BREAK) if each not in kept)]))
