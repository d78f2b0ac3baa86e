"""The stored part of a person's export."""

from itertools import chain
from typing import Any

from msgspec import json
from sqlalchemy import Engine

from playhall.hall.matches.free_text import FreeTextFilter
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.matches.snapshots import archived_record
from playhall.hall.people.person import Person
from playhall.hall.storage.read_requests import StoredMatch
from playhall.protocol.events import Record
from playhall.server.core.giving_way import give_way
from playhall.store import reads


def exported(engine: Engine, user: int, about: dict[str, Any], hidden: FreeTextFilter) -> bytes:
    """`about` with the person's history added, as JSON. It can be long, so it is for a reader thread."""
    stored = reads.personal_export(engine, user)
    finished = {match.id for match in stored["matches"]}
    unfinished = (record for record in about["matches"] if record.match not in finished)
    matches = b",".join(map(_indented, chain(map(hidden.record, map(_record, stored["matches"])), unfinished)))
    rest = {name: value for name, value in (about | stored).items() if name != "matches"}
    head = json.format(json.encode(rest)).removesuffix(b"\n}")
    return b"".join((head, b',\n  "matches": [', matches, b"\n  ]\n}"))


def _record(match: StoredMatch) -> Record:
    people = {id: Person(each) for id, each in match.users.items()}
    return archived_record(match.id, Scoresheet.of(match.entries), people)


def _indented(record: Record) -> bytes:
    """A match at a time: one call over them all would keep the interpreter from the event loop until it returned."""
    give_way()
    return (b"\n" + json.format(json.encode(record))).replace(b"\n", b"\n    ")
