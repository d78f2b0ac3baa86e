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
    at: datetime
    by: User
    accepted: bool


class MoveStart(Command, tag="move_start"):
    tournament: str
    starts_at: Moment


class StopRepeating(Command, tag="stop_repeating"):
    tournament: str


class PostNotice(Command, tag="post_notice"):
    tournament: str
    text: str


class RemoveNotice(Command, tag="remove_notice"):
    tournament: str
    notice: int


class PairingCommand(Command):
    tournament: str
    board: int


class PairingMessages(PairingCommand, tag="pairing_messages"):
    pass


class PairingMessage(PairingCommand, tag="pairing_message"):
    text: str


class ProposeTime(PairingCommand, tag="propose_time"):
    at: Moment


class AcceptTime(PairingCommand, tag="accept_time"):
    at: Moment | None = None
    """The time that the sender saw, in case another has been proposed since."""


AnyScheduleCommand = (
    MoveStart | StopRepeating | PostNotice | RemoveNotice | PairingMessages | PairingMessage | ProposeTime | AcceptTime
)
