"""Weekly tournaments, the noticeboard, and what the two players of a league's pairing say to each other."""

from datetime import datetime

from msgspec import Struct

from playhall.protocol.command import Command
from playhall.protocol.tournaments import Moment
from playhall.protocol.values import User


class Post(Struct, frozen=True):
    """A notice, or a message at a pairing."""

    id: int
    user: User
    text: str
    at: datetime


class ProposedTime(Struct, frozen=True):
    """A time to play a league's pairing, which one of its players has proposed."""

    at: datetime
    by: User
    accepted: bool


class MoveStart(Command, tag="move_start"):
    """Sets or changes the start time of an `open` tournament. It is for arbiters."""

    tournament: str
    starts_at: Moment


class StopRepeating(Command, tag="stop_repeating"):
    """Makes a weekly tournament the last of its series. It is for arbiters."""

    tournament: str


class PostNotice(Command, tag="post_notice"):
    """Adds to a tournament's `notices`. It is for arbiters."""

    tournament: str
    text: str


class RemoveNotice(Command, tag="remove_notice"):
    """Removes the notice whose `id` is `notice`. It is for arbiters."""

    tournament: str
    notice: int


class PairingCommand(Command):
    tournament: str
    board: int


class PairingMessages(PairingCommand, tag="pairing_messages"):
    """Gives the messages at a league's pairing to its two players, or to an arbiter."""


class PairingMessage(PairingCommand, tag="pairing_message"):
    """Writes to the other player of a league's pairing."""

    text: str


class ProposeTime(PairingCommand, tag="propose_time"):
    """Proposes when to play a pairing. It replaces any earlier time, even one that was accepted."""

    at: Moment


class AcceptTime(PairingCommand, tag="accept_time"):
    """Accepts the time that the other player proposed."""

    at: Moment | None = None
    """The time that the sender saw, in case another has been proposed since."""


AnyScheduleCommand = (
    MoveStart | StopRepeating | PostNotice | RemoveNotice | PairingMessages | PairingMessage | ProposeTime | AcceptTime
)
