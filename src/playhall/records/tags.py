"""The tags that PDN and OGN share."""

import re
from collections.abc import Mapping

from playhall.records.record import Clock, Player, Record
from playhall.records.results import TERMINATIONS

_TIME_CONTROL = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,3})?)(?:\+([0-9]{1,6}(?:\.[0-9]{1,3})?))?")
_SECONDS_A_MOVE = re.compile(r"1/([1-9][0-9]{0,7})")
_DAY_SECONDS = 86_400


def tag(tags: Mapping[str, str], *names: str) -> str:
    """The value of the first of these tags to have one, whatever its case. Of a repeated tag's values, the last."""
    for name in names:
        for key, values in tags.items():
            if key.lower() == name.lower():
                for value in reversed(values.split("\n")):
                    if value.strip(" ?"):
                        return value.strip()
    return ""


def player(tags: Mapping[str, str], *names: str) -> Player | None:
    """A name of question marks would pass for an unknown one, so it has a tag of its own, such as `WhiteName`."""
    name = tag(tags, *names) or "".join(filter(_is_questions, [tags.get(f"{names[0]}Name", "")]))
    return Player(name) if name else None


def _is_questions(name: str) -> bool:
    return "?" in name and not name.strip(" ?")


def clock(tags: Mapping[str, str]) -> Clock | None:
    found = _TIME_CONTROL.fullmatch(tag(tags, "TimeControl"))
    return Clock(*(float(part) if "." in part else int(part) for part in found.groups("0"))) if found else None


def days(tags: Mapping[str, str]) -> int | None:
    found = _SECONDS_A_MOVE.fullmatch(tag(tags, "TimeControl"))
    return int(found[1]) // _DAY_SECONDS if found and not int(found[1]) % _DAY_SECONDS else None


def _time_control(record: Record) -> str | None:
    if record.clock:
        return f"{record.clock.base}+{record.clock.increment}"
    return f"1/{record.days * _DAY_SECONDS}" if record.days else None


def header(record: Record, sides: Mapping[str, int], fixed: Mapping[str, str | None]) -> str:
    """The record's own tags, and those that its fields add. `fixed` overrules both, and its None drops a tag."""
    began = record.started_at
    tags = {"Event": "?", "Site": "?", "Date": f"{began:%Y.%m.%d}" if began else "????.??.??", "Round": "?"}
    tags |= dict.fromkeys([*sides, "Result"], "?")
    own = {name.lower() for name in record.tags}
    tags = {name: value for name, value in tags.items() if name.lower() not in own or name in record.tags} | record.tags
    added = {
        "Time": began and f"{began:%H:%M:%S}",
        "TimeControl": _time_control(record),
        "Termination": record.outcome and record.outcome.reason in TERMINATIONS and record.outcome.reason,
        "MatchId": record.match,
    }
    tags |= {name: value for name, value in added.items() if value and name.lower() not in own}
    names = {
        side: " ".join(known.name.splitlines())
        for side, seat in sides.items()
        if seat < len(record.players) and (known := record.players[seat])
    }
    names |= {f"{side}Name": name for side, name in names.items() if _is_questions(name)}
    for name, value in {**names, **fixed}.items():
        if value is None or tag(tags, name) != value:
            tags = {key: kept for key, kept in tags.items() if key.lower() != name.lower() or (key == name and value)}
            tags |= {name: value} if value else {}
    return "".join(f'[{name} "{_escaped(value)}"]\n' for name, values in tags.items() for value in values.split("\n"))


def _escaped(value: str) -> str:
    value = re.sub(r"[\0\r\x1a]", " ", value).replace("\\", "\\\\").replace('"', '\\"')
    # Some readers end a tag at the first quote and bracket, escaped or not.
    return re.sub(r'("\s*)\]', r"\1\\]", value)
