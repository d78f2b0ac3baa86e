"""What clients send."""

from msgspec import Struct

from playhall.protocol.values import Clock, Level, OfferKind, Options


class Command(Struct, tag_field="t", kw_only=True, omit_defaults=True):
    id: int | None = None


class Hello(Command, tag="hello"):
    protocol: int
    name: str | None = None
    token: str | None = None


class Ping(Command, tag="ping"):
    pass


class Create(Command, tag="create"):
    game: str
    clock: Clock | None = None
    seat: int | None = None
    seats: int | None = None
    position: str | None = None
    options: Options | None = None
    bot: Level | None = None
    bots: list[Level | None] | None = None
    spectators: str | None = None
    open: bool = False
    rated: bool = False


class Join(Command, tag="join"):
    code: str | None = None
    invite: str | None = None
    match: str | None = None


class MatchCommand(Command):
    match: str


class Move(MatchCommand, tag="move"):
    n: int
    move: str


class Resign(MatchCommand, tag="resign"):
    pass


class Abort(MatchCommand, tag="abort"):
    pass


class Claim(MatchCommand, tag="claim"):
    pass


class Offer(MatchCommand, tag="offer"):
    kind: OfferKind


class Accept(MatchCommand, tag="accept"):
    kind: OfferKind


class Decline(MatchCommand, tag="decline"):
    kind: OfferKind


class Watch(MatchCommand, tag="watch"):
    pass


class Unwatch(Command, tag="unwatch"):
    match: str


AnyCommand = Hello | Ping | Create | Join | Move | Resign | Abort | Claim | Offer | Accept | Decline | Watch | Unwatch
