"""How much a study may hold."""

from playhall.protocol import Refused

MOST = {
    "studies": 200,
    "guest_studies": 20,
    "own_megabytes": 20,
    "study_megabytes": 2,
    "chapters": 200,
    "chapter_kilobytes": 250,
    "moves": 3_000,
    "line": 1_000,
    "nesting": 30,
    "comment": 4_000,
    "file_megabytes": 2,
}
NAME_LENGTH = 100


def require_within(what: str, amount: float) -> None:
    if amount > MOST[what]:
        raise Refused.because("forbidden", f"study_limit_{what}", limit=MOST[what])
