"""Where one game's tags end and the next one's begin, when no move or result stands between them."""

import re
from collections.abc import Mapping

from playhall.records.tokens import Token
from playhall.records.window import Window

_TAGS = re.compile(r"(?:[ \t]{0,9}\n?[ \t]{0,9}\[[^\]\n]{0,200}\]){0,30}")
_NAME_AND_VALUE = re.compile(r'\[\s*(\w+)\s*"?(.*?)"?\s*\]')
_FEN_FOLLOWS = re.compile(r"(?:\s{0,9}\[[^\]\n]{0,200}\]){0,30}?\s{0,9}\[FEN")


def begins_another(tags: Mapping[str, list[str]], token: Token, window: Window, after_comment: bool) -> bool:
    """Whether this tag leaves `tags` as a game with no moves. If not, it is one more of them, or a repeated one."""
    apart, has_fen = token.after_gap or after_comment, any(name.upper() == "FEN" for name in tags)
    is_first = token.name == next(iter(tags), None)
    if is_first and has_fen and (token.name == "FEN" or _FEN_FOLLOWS.match(window.text, window.at)):
        return True
    if is_first and apart and len(tags) > 1:
        return True
    if not tags or not (is_first or apart):
        return False
    block = [(token.name, token.text), *_NAME_AND_VALUE.findall(_TAGS.match(window.text, window.at)[0])]  # type: ignore[index]
    changed = {name for name, value in block if name in tags and (value not in tags[name] or name == "FEN")}
    # No one sign is enough, as real files repeat tags and space them out.
    return len(changed) + has_fen + apart >= 3
