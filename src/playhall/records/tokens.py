"""The words of PDN and OGN, which differ only in their moves and results."""

import re
from typing import NamedTuple

from playhall.records.results import UNEVEN_DRAW
from playhall.records.window import REACH, Window

DASH = "-‐‑‒–—−"
SEPARATOR = f"[{DASH}xX×:хХ]"
CYRILLIC_FILES = "асеАВСЕН"
AS_LATIN = str.maketrans(f"{CYRILLIC_FILES}хХК", "aceABCEHxXK")
"""Cyrillic letters that look like Latin ones, and are typed for them in squares and captures."""
MOVES = ("move", "forced_move")
TAGS = ("tag", "broken_tag")

_TAG = r"""
    \[[ \t]*(?P<name>\w{1,64})(?P<name_tail>(?:[-. ]\w{1,20}){0,2}(?:[ ]?[=:])?(?=[ \t]*"))?[ \t]*
    (?: "(?P<value>(?:[^"\\\n]++|\\.)*+)" | ["“”„](?P<loose>.*?)["“”] | (?<=[ \t])(?P<bare>[^\]\["\n]*+) )
    [ \t]*\]
"""
_BROKEN_TAG = r"""
    \[[ \t]*\w+[ \t]*["“].*(?:\n[^\[\n]*\][ \t]*$)? | ^\[[^\[\]"]{1,70}"[^"\n]*"[ \t]*\]
"""
_BLANK = r"[ \t\xa0]"
_SQUARE = f"(?:[0-9]{{1,2}}|[a-jA-J{CYRILLIC_FILES}](?:10|[1-9]))"
_FILE = "[a-hасе]"
_SHORT_MOVE = rf"{_FILE}(?:[1-8]|[:xх×])?{_FILE}[1-8](?:[:xх×]{_FILE}[1-8]){{0,12}}+(?!\w)"
"""Such as c3d4, cd4 and c:e5."""
_DRAW = rf"(?:1/2|½|0[.,]5)[ ]?[{DASH}][ ]?(?:1/2|½|0[.,]5)"
_POSITION = r"""
    (?<![^\s"])(?: [WB](?::[WB][-K0-9a-h,]*+){2}(?::[HF][0-9]++){0,2}\.? | (?:[0-9]{1,2}-){14}[SN] )(?![^\s"])
"""


def _pattern(result: str, move: str, opening: str, closing: str) -> re.Pattern[str]:
    return re.compile(
        rf"""
          (?P<position>{_POSITION})
        | (?P<uneven_draw>(?:{UNEVEN_DRAW})(?!\S))
        | (?P<number>[0-9]{{1,5}}[ ]?(?!(?<=0)\.5[ ]?-[ ]?0\.5)[.…]++)
        | (?P<result>\*|{_DRAW}|(?:{result})(?![0-9]|{SEPARATOR}[0-9]))
        | (?P<move>{move})(?P<star>\*(?=[ !?]*[0-9a-jA-J{{(]))?
        | (?P<tag>{_TAG})
        | (?P<broken_tag>{_BROKEN_TAG})
        | (?P<brace>\{{)
        | (?P<mark>[!?]{{1,8}}|\([!?]{{1,8}}\)|\$[0-9]{{1,3}}(?![0-9]))
        | (?P<open_variation>[{opening}]) | (?P<close_variation>[{closing}])
        | (?P<pause>(?<=[0-9]);(?=[ ]*[0-9]{{1,3}}(?:\.|{SEPARATOR}[0-9])))
        | ;(?P<remark>.*)
        | /[ ]*FEN[ ]*"(?P<setup>[^"\n]{{0,500}})"[ ]*/
        | (?P<nothing>^%.*|[.…,}}]++)
        | (?P<word>[^\W\d_]{{2,}}+(?=[0-9]{{1,2}}(?:\.|{SEPARATOR}[0-9]))|.[^\s{{}}{opening}{closing}\[]*+)
        """,
        re.VERBOSE | re.MULTILINE,
    )


PDN = _pattern(
    rf"[012][ ]?[{DASH}][ ]?0|0[ ]?[{DASH}][ ]?[12]|1[ ]?[{DASH}][ ]?1",
    rf"{_SQUARE}(?:{_BLANK}*{SEPARATOR}\s*{_SQUARE}){{1,40}}+(?![0-9]|{SEPARATOR}[0-9])|{_SHORT_MOVE}",
    "(",
    ")",
)
OGN = _pattern(rf"[0-9]{{1,2}}[ ]?[{DASH}][ ]?[0-9]{{1,2}}", r"[A-Fa-f](?:[ ]?\+[0-9]{1,2})?+(?![\w+'’])", "(（", ")）")

_SPACE = re.compile(r"\s*")
_COMMENT = re.compile(r"[^{}]*+\}")
_NESTED_COMMENT = re.compile(r"[^{}]*+(?:\{[^{}]*+\}[^{}]*+){1,8}\}")
_TAG_LINE = re.compile(r'^[ \t]*\[\w+[ \t]+"', re.MULTILINE)
_ESCAPE = re.compile(r'\\("\s*)\\(\])|\\(["\\])')
_NOTHING_TO_CLOSE = re.compile(r'\s*+(?:\[\w+[ \t]+"|\Z)')


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    name: str = ""
    """A tag's name, whose value is `text`."""
    after_gap: bool = False
    """Whether an empty line comes before it."""
    as_prose: str = ""
    """The whole of a tag so loosely written that among moves it is a remark, like [best move]."""
    stands_alone: bool = False
    """Whether a result has space on both sides, as a stray asterisk seldom has."""


def next_token(window: Window, pattern: re.Pattern[str]) -> Token | None:
    gap = _skip_space(window)
    found = pattern.match(window.text, window.at)
    if found is None:
        return None
    kind, line = found.lastgroup or "", window.line()
    window.at = found.end()
    if kind == "tag":
        value = found["value"] or found["loose"] or found["bare"] or ""
        name = re.sub(r"\W", "", found["name"] + (found["name_tail"] or ""))[:64]
        written = found[0] if found["name_tail"] or found["bare"] is not None else ""
        return Token(kind, _ESCAPE.sub(r"\1\2\3", value), line, name, gap, written)
    if kind == "brace":
        return _comment(window, line, gap)
    if kind in ("result", "uneven_draw"):
        sides = window.text[found.start() - 1 : found.start()] + window.text[window.at : window.at + 1]
        return Token("result", found[0], line, after_gap=gap, stands_alone=not sides.strip() or found[0] != "*")
    if kind in ("move", "star"):
        move = found["move"] if found["move"].isascii() else found["move"].translate(AS_LATIN)
        return Token("move" if kind == "move" else "forced_move", move, line, after_gap=gap)
    return Token({"remark": "comment", "pause": "nothing"}.get(kind, kind), found[kind], line, after_gap=gap)


def _skip_space(window: Window) -> bool:
    breaks = 0
    while True:
        start = window.at
        window.at = _SPACE.match(window.text, start).end()  # type: ignore[union-attr]
        breaks += window.text.count("\n", start, window.at)
        if window.at < window.refill_at:
            return breaks > 1
        window.refill()


def _comment(window: Window, line: int, gap: bool) -> Token:
    text, start = window.text, window.at
    limit = min(len(text), start + REACH - 1)
    if plain := _COMMENT.match(text, start, limit):
        end = plain.end() - 1
    else:
        # A brace that is never closed must not swallow the next game.
        nested = _NESTED_COMMENT.match(text, start, limit)
        end = nested.end() - 1 if nested else text.find("}", start, limit)
        next_game = _TAG_LINE.search(text, start, limit if end < 0 else end)
        if next_game or end < 0:
            if _NOTHING_TO_CLOSE.match(text, start):
                return Token("word", "{", line, after_gap=gap)
            window.at = next_game.start() if next_game else limit
            return Token("open_comment", "", line, after_gap=gap)
    window.at = end + 1
    comment = text[start:end]
    return Token(
        "lopsided_comment" if comment.count("{") > comment.count("}") else "comment", comment, line, after_gap=gap
    )
