"""An asyncio client for a hall. It reconnects by itself, and holds no rules."""

from playhall.client.client import Client
from playhall.client.match import Match
from playhall.client.tournament import Tournament
from playhall.protocol import Clock, Refused

__all__ = ["Client", "Clock", "Match", "Refused", "Tournament"]
