"""How PDN and OGN say who won, and why."""

import re

from playhall.games import Outcome
from playhall.records.record import Record

RECORDED = "recorded"
"""The reason of an outcome for which a record gives none."""
DOUBLE_FORFEIT = "double_forfeit"
"""The reason of PDN's 0-0, which both players lost."""
NO_RESULT = {"aborted", "abandoned", "cancelled", "expired"}

# Each reason, and the words that other programs have for it in a Termination tag.
_WINS = {
    "time_up": "time_up",
    "time": r"\btime|outoftime|\bflag|\bclock",
    "resignation": "resign",
    "left": r"\bleft\b|abandon|disconnect",
    "repetition": "repetition",
}
_DRAWS = {
    "time_up": "time_up",
    "agreement": "agree",
    "repetition": "repetition|threefold",
    "no_progress": "no.progress",
    "endgame_limit": "endgame.limit",
    "same_material": "same.material",
    "time_draw": "time.draw",
    "move_limit": "move.limit",
}
TERMINATIONS = {*_WINS, *_DRAWS, *NO_RESULT}

_MORE, _LESS = r"(?:1[ ]1/2|1[ ]?½|1[.,]5)", r"(?:1/2|½|0[.,]5)"
_DASH = r"[ ]?[-–—][ ]?"
UNEVEN_DRAW = "|".join(
    f"{more}{_DASH}{less}|{less}{_DASH}{more}"
    for more, less in ((r"1\+", "1-"), (_MORE, _LESS), (r"1[.,][0-9]{2}", r"-?0[.,][0-9]{2}"))
)
"""PDN 3.0's draws that favour one side: the plus draw, and those of the Delft and Goes counts."""


def winners_of(result: str) -> tuple[int, ...] | None:
    """Who won by a result such as 1-0, 1-1, 1/2-1/2 or 25-23, which gives seat 0's share first."""
    if is_uneven_draw(result) or re.fullmatch(r"(1/2|½|0[.,]5)(\W+\1)?|draw", result.strip().lower()):
        return ()
    found = re.fullmatch(r"\s*([0-9]{1,2})\W+([0-9]{1,2})\s*", result)
    if found is None:
        return None
    first, second = int(found[1]), int(found[2])
    return (0,) if first > second else (1,) if second > first else () if first else None


def is_uneven_draw(result: str) -> bool:
    return re.fullmatch(UNEVEN_DRAW, " ".join(result.split())) is not None


def is_double_forfeit(result: str) -> bool:
    return re.fullmatch(r"\s*0\W+0\s*", result) is not None


def outcome(termination: str, winners: tuple[int, ...] | None, by_the_rules: Outcome | None) -> Outcome | None:
    said = termination.lower()
    if winners is None:
        return Outcome((), said) if said in NO_RESULT else None
    if by_the_rules and by_the_rules.winners == winners:
        return by_the_rules
    # The reason comes last in a sentence like "Timothy won by resignation".
    said = re.split(r"\b(?:won|wins|drawn)\b", said)[-1]
    reasons = _WINS if winners else _DRAWS
    return Outcome(winners, next((reason for reason, words in reasons.items() if re.search(words, said)), RECORDED))


def stated_winners(record: Record) -> tuple[int, ...] | None:
    """None unless the match was won or drawn."""
    ended = record.outcome
    return ended.winners if ended and ended.reason not in NO_RESULT and not both_lost(record) else None


def both_lost(record: Record) -> bool:
    return record.outcome == Outcome((), DOUBLE_FORFEIT)
