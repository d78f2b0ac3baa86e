"""How PDN names and scores each kind of draughts, and which of them a game's tags declare."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from playhall.games.quoting import quoted
from playhall.locales import Message
from playhall.records.record import RecordError
from playhall.records.tags import tag


@dataclass(frozen=True, slots=True)
class Dialect:
    variant: str
    """A pattern for what programs write in a Variant tag, in lower case and with spaces for punctuation."""
    game_type: str = ""
    """The standard's: number, first mover, columns, rows, notation, and 1 if the dark corner is on the right."""
    other_numbers: tuple[str, ...] = ()
    """GameType numbers that are not the standard's, from lidraughts and PlayStrategy."""
    written_variant: str = ""
    """The Variant tag of a game that the standard has no number for."""
    sides: tuple[str, str] = ("White", "Black")
    """By seat."""
    scores: tuple[str, str, str] = ("1-0", "0-1", "1/2-1/2")
    """A win for each seat, and a draw."""
    local_tags: Mapping[str, str] = field(default_factory=dict)
    """What the game's own federation calls the standard's tags."""

    def tag_names(self, name: str) -> tuple[str, str]:
        return name, self.local_tags.get(name, name)

    def is_named_by(self, game_type: str) -> bool:
        (number, *details), (own, *usual) = _fields(game_type), _fields(self.game_type)
        is_mirrored = details[4:] == ["1"] != usual[4:]
        return number in (own, *self.other_numbers) and details[1:3] in ([], usual[1:3]) and not is_mirrored

    def is_written_as(self, game_type: str) -> bool:
        """Whether a GameType has the standard's number, and claims no other notation than the one that we write."""
        theirs, ours = _fields(game_type), _fields(self.game_type)
        return theirs[0] == ours[0] and all(a[:1] == b[:1] for a, b in zip(theirs[4:5], ours[4:5], strict=False))


DIALECTS = {
    "checkers": Dialect(
        "(american|english|american english)( checkers| draughts)?|checkers",
        "21,B,8,8,N1,0",
        other_numbers=("32",),
        sides=("Black", "White"),
    ),
    "draughts": Dialect(
        "(international|polish)( draughts)?|10x10",
        "20,W,10,10,N2,0",
        other_numbers=("99",),
        scores=("2-0", "0-2", "1-1"),
    ),
    "checkers-casual": Dialect(
        "casual checkers|checkers casual", written_variant="Casual checkers", sides=("Black", "White")
    ),
    "russian": Dialect("russian( checkers| draughts)?|shashki|русские( шашки)?", "25,W,8,8,A0,0"),
    "brazilian": Dialect(
        "bra[sz]ilian( checkers| draughts)?|(damas? )?brasileiras?|бразильские( шашки)?", "26,W,8,8,A0,0"
    ),
    "italian": Dialect(
        "italian( checkers| draughts)?|(dama )?italiana",
        "22,W,8,8,N2,1",
        local_tags={"White": "Bianco", "Black": "Nero", "Result": "Risultato"},
    ),
}

_NO_VARIANT = "standard|normal|draughts|from ?position|"
_OTHER_TYPES = {
    "0": "Chess",
    "23": "Pool checkers",
    "24": "Spanish draughts",
    "27": "Canadian draughts",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts",
    "41": "Spantsiretti draughts",
}


def declared(tags: Mapping[str, str], lines: Mapping[str, int]) -> str | None:
    """The game that the tags name, if any. Raises `RecordError` for rules that Playhall lacks."""
    named = _by_variant(tag(tags, "Variant"), lines.get("variant", 0))
    typed = _by_game_type(tag(tags, "GameType"), lines.get("gametype", 0))
    return named if named and DIALECTS[named].written_variant else typed or named


def mentioned(text: str, games: list[str]) -> list[str]:
    """Those of the games that a text such as "Rated Brazilian game" speaks of."""
    return [game for game in games if re.search(rf"\b(?:{DIALECTS[game].variant})\b", _words(text))]


def _by_variant(variant: str, line: int) -> str | None:
    words = _words(variant)
    if re.fullmatch(_NO_VARIANT, words):
        return None
    for game, dialect in DIALECTS.items():
        if re.fullmatch(dialect.variant, words):
            return game
    raise lacking(Message("record.other_variant", variant=quoted(variant)), line)


def _by_game_type(game_type: str, line: int) -> str | None:
    if not game_type:
        return None
    for game, dialect in DIALECTS.items():
        if dialect.game_type and dialect.is_named_by(game_type):
            return game
    name = _OTHER_TYPES.get(_fields(game_type)[0])
    raise lacking(Message("record.other_game_type", type=quoted(game_type), name=f" ({name})" if name else ""), line)


def lacking(cause: Message, line: int) -> RecordError:
    return RecordError("unsupported_rules", Message("record.other_rules", cause=cause), line)


def _fields(game_type: str) -> list[str]:
    return game_type.replace(" ", "").split(",")


def _words(text: str) -> str:
    return re.sub(r"\W+", " ", text.lower()).strip()
