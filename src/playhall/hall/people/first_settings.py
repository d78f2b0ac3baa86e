"""The settings that follow from a new owner's three answers."""

from msgspec.structs import replace

from playhall.hall.classes.cards import ALPHABET
from playhall.hall.core.context import Context
from playhall.protocol import Refused, commands

_CODE_LENGTH = 8
_BY_AUDIENCE = {
    "friends": commands.Settings(guests=True, children=False, shared_devices=False),
    "club": commands.Settings(guests=False, children=False, shared_devices=False),
    "school": commands.Settings(guests=False, children=True, shared_devices=True),
}


def first_settings(context: Context, answers: commands.SetUp) -> commands.Settings:
    """With no audience the questions were skipped, and nothing changes."""
    if answers.audience is None:
        return commands.Settings()
    if answers.audience == "school" and answers.entry == "anyone":
        raise Refused.because("bad_request", "school_is_closed")
    code = context.unguessable(_CODE_LENGTH, ALPHABET) if answers.entry == "code" else ""
    return replace(_BY_AUDIENCE[answers.audience], name=answers.name, entry_code=code)
