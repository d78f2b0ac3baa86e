"""Lays the structs out as four pages of Markdown."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import cast

from msgspec import Struct, inspect

from playhall.hall.people.pupil_commands import PUPILS_MAY_SEND
from playhall.protocol.replies import Ok
from scripts.protocol_reference.structs import COMMANDS, EVENTS, REPLIES, VALUES, field_docstrings, reply_to
from scripts.protocol_reference.wording import default_of, type_of

FOLDER = Path(__file__).parents[2] / "docs/programmer/reference"

_COMMANDS = """A client sends these on the WebSocket, with the name in `t`. Each may also have an integer `id`, which
its [reply](replies.md) repeats. A field with no default is required. The limits here are those of a message's shape,
and breaking one is refused as `malformed`. [The protocol](../protocol.md) has the flows, the other limits and the
errors."""
_REPLIES = """The hall answers a [command](commands.md) with `"t": "ok"` or `"t": "error"`, and with the command's
`id`. The names below are those of the structs in `playhall.protocol`, and are not sent."""
_EVENTS = """The hall sends these unasked, with the name in `t`. A client ignores an event or a field that it does not
know. [The protocol](../protocol.md#events) says when they come."""
_VALUES = """These objects appear in [commands](commands.md), [replies](replies.md) and [events](events.md), or in the
bodies of HTTP routes. Their names are those of the structs in `playhall.protocol`, and are not sent. A date and time
is a string in RFC 3339. A field with no default is always there."""
_PAGES = {"commands": COMMANDS, "replies": REPLIES, "events": EVENTS, "values": VALUES}
_PAGE_OF = {struct: page for page, structs in _PAGES.items() for struct in structs}


def name_of(struct: type[Struct]) -> str:
    return str(struct.__struct_config__.tag) if _PAGE_OF[struct] in ("commands", "events") else struct.__name__


def _link(struct: type[Struct]) -> str:
    return f"[`{name_of(struct)}`]({_PAGE_OF[struct]}.md#{name_of(struct).lower()})"


def _links(structs: Iterable[type[Struct]]) -> str:
    return ", ".join(map(_link, sorted(structs, key=name_of)))


def _prose(docstring: str) -> str:
    text = re.sub(r"\bNone\b", "null", " ".join(docstring.split()))
    return text[:1].upper() + text[1:]


def _table(struct: type[Struct]) -> str:
    meanings = field_docstrings(struct)
    fields = cast(inspect.StructType, inspect.type_info(struct)).fields
    rows = [
        [f"`{each.encode_name}`", type_of(each.type, _link), default_of(each), _prose(meanings.get(each.name, ""))]
        for each in fields
        if each.name != "id" or _PAGE_OF[struct] not in ("commands", "replies")
    ]
    used = [column for column in range(4) if any(row[column] for row in rows)]
    rows = [["Field", "Type", "Default", "Meaning"], ["---"] * 4, *rows] if rows else []
    return "\n".join("| " + " | ".join(row[column].replace("|", "\\|") for column in used) + " |" for row in rows)


def _about_command(command: type[Struct]) -> str:
    pupils = " Pupils may send it." if name_of(command) in {*PUPILS_MAY_SEND, "hello", "ping"} else ""
    return f"Its reply is {_link(reply_to()[command])}.{pupils}"


def _about_omissions(struct: type[Struct]) -> str:
    return "The hall leaves out a field that has its default." if struct.__struct_config__.omit_defaults else ""


def _about_reply(reply: type[Struct]) -> str:
    answered = [each for each in COMMANDS if reply_to()[each] is reply]
    return f"It answers {_links(answered)}." if answered and reply is not Ok else _about_omissions(reply)


def _page(name: str, opening: str, about: Callable[[type[Struct]], str]) -> str:
    parts = [
        "<!-- Made by `python -m scripts.protocol_reference`. Edit the structs' docstrings, not this page. -->",
        f"# {name.capitalize()}",
        opening,
        _links(_PAGES[name]),
    ]
    for struct in sorted(_PAGES[name], key=name_of):
        parts += [f"## `{name_of(struct)}`", f"{_prose(struct.__doc__ or '')} {about(struct)}".strip(), _table(struct)]
    return "\n\n".join(filter(None, parts)).replace(f"]({name}.md#", "](#") + "\n"


def pages() -> dict[str, str]:
    return {
        "commands.md": _page("commands", _COMMANDS, _about_command),
        "replies.md": _page("replies", _REPLIES, _about_reply),
        "events.md": _page("events", _EVENTS, _about_omissions),
        "values.md": _page("values", _VALUES, _about_omissions),
    }
