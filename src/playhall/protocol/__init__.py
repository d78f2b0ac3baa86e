"""The messages that pass between a hall and its clients. `commands` and `events` hold one struct for each."""

from playhall.protocol import commands, events
from playhall.protocol.refusal import Refused
from playhall.protocol.values import VERSION, Clock, User

__all__ = ["VERSION", "Clock", "Refused", "User", "commands", "events"]
