"""Every text that a person reads: one JSON catalogue a language, for the clients and the server."""

from playhall.locales.catalogue import languages
from playhall.locales.language import (
    language_name,
    look_up,
    next_language,
    preferred_language,
    present_language,
    say,
    set_language,
)
from playhall.locales.message import Message, either, english, message_of

__all__ = [
    "Message",
    "either",
    "english",
    "language_name",
    "languages",
    "look_up",
    "message_of",
    "next_language",
    "preferred_language",
    "present_language",
    "say",
    "set_language",
]
