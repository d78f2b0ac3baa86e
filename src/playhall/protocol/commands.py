"""What clients send."""

from typing import Annotated, Literal

from msgspec import Meta, field

from playhall.protocol.classes import AnyClassCommand
from playhall.protocol.command import Command as Command
from playhall.protocol.desk import AnyDeskCommand
from playhall.protocol.entrants import AnyEntrantCommand
from playhall.protocol.homework import AnyHomeworkCommand
from playhall.protocol.lessons import KeepApart, OddPartner, Pair, PairBy, ProposePairs, RunLesson
from playhall.protocol.members import AnyMemberCommand
from playhall.protocol.puzzles import AnyPuzzleCommand
from playhall.protocol.schedule import AnyScheduleCommand
from playhall.protocol.scoring import AnyScoringCommand
from playhall.protocol.studies import AnyStudyCommand
from playhall.protocol.tournament_commands import AnyTournamentCommand
from playhall.protocol.values import Clock, Days, Level, OfferKind, Options, Page, Playable, Role, Spectators
from playhall.protocol.word_lists import AnyWordListCommand


class Hello(Command, tag="hello"):
    """Signs in. It is the first command on every connection."""

    protocol: int
    """The version of the protocol, which is 1."""
    name: str | None = None
    """A new guest's name, or with `password` an account's."""
    token: str | None = None
    """A token from an earlier `hello`, to come back with."""
    password: str | None = None
    register: bool = False
    """Whether to make an account with `password`."""
    entry_code: str | None = None
    """What a newcomer to a closed hall must give."""
    device: str | None = None
    """A label for a new token, such as "Firefox on Windows"."""
    plays: list[Playable] | None = None
    """All that this connection can play, if it cannot play everything."""
    own_boards: bool = False
    """Whether the person's own boards are enough in a tournament of over 256 that they do not follow."""
    slow: bool = False
    """Whether this connection is told of slow matches."""
    card: str | None = None
    """The code on a pupil's card."""
    device_id: Annotated[str, Meta(max_length=40)] | None = None
    """A random text that two pupils who share a device both give."""


class Ping(Command, tag="ping"):
    """Does nothing, and is answered. It shows that the connection works."""


class MatchSettings(Command):
    game: str
    """A game's id from `GET /api/games`, which also offers its `seats`, `options` and levels."""
    clock: Clock | None = None
    """There is otherwise no clock."""
    seat: int | None = None
    """The sender's seat, from 0. It is otherwise drawn at random."""
    seats: int | None = None
    """How many play. It is otherwise the game's usual number."""
    position: str | None = None
    """The position to start from, as text, in place of the usual start."""
    options: Options | None = None
    """Those that are left out have the game's defaults."""
    bot: Level | None = None
    """The computer's level for every other seat."""
    bots: list[Level | None] | None = None
    """A level for each seat, or None for a person."""
    spectators: Spectators | None = None
    """Who may watch. It is otherwise `anyone`."""
    rated: bool = False
    """Whether the result moves ratings."""
    days: Days | None = None
    """The days for each move, in place of `clock`. This makes it a slow match."""
    words: str | None = None
    """The id of a class's word list."""


class Create(MatchSettings, tag="create"):
    """Opens a table, and seats the sender at it. Play begins when every seat is taken."""

    open: bool = False
    """Whether the table is listed in the lobby, so that `join` takes its id."""


class PairClass(MatchSettings, tag="pair_class", kw_only=True):
    """Starts a match for each pair of a class. It refuses the settings `seat`, `bot`, `bots` and `days`."""

    class_: str = field(name="class")
    pairs: Annotated[list[Pair], Meta(max_length=200)] | None = None
    """Two users' ids each, in the order of their seats. A negative id is the computer at that level."""
    by: PairBy = "random"
    """Without `pairs`, the hall pairs by this and `odd`, as in `propose_pairs`."""
    odd: OddPartner = "computer"


class Join(Command, tag="join"):
    """Takes a seat by a table's `code`, by its `invite`, or by the id of a `match` whose table is open."""

    code: str | None = None
    invite: str | None = None
    match: str | None = None


class MatchCommand(Command):
    match: str


class Move(MatchCommand, tag="move"):
    """Plays a move. Sending a stored move again does no harm."""

    n: int
    """The seat's entry in `played`, copied from the latest `state`."""
    move: str
    think_ms: int | float | None = None
    """How long the client had the turn. No number, however absurd, makes the hall refuse the move."""


class Resign(MatchCommand, tag="resign"):
    """Gives up a match, or cancels one that is still waiting."""


class Abort(MatchCommand, tag="abort"):
    """Ends a match with no result. It works until every seat has moved."""


class Claim(MatchCommand, tag="claim"):
    """Forfeits the opponents whose `grace` or `idle` has run out. While the match is `abortable`, it aborts it."""


class Offer(MatchCommand, tag="offer"):
    """Offers a draw, a take-back or a rematch, which happens once every seat has agreed."""

    kind: OfferKind


class Accept(MatchCommand, tag="accept"):
    """Agrees to an open offer."""

    kind: OfferKind


class Decline(MatchCommand, tag="decline"):
    """Refuses an open offer, or withdraws the sender's own."""

    kind: OfferKind


class Watch(MatchCommand, tag="watch"):
    """Asks for the events of a live or finished match. A connection watches one at a time."""

    ask: bool = True
    """Whether to ask the players, where they must admit each spectator. If false, such a match is refused."""


class Unwatch(Command, tag="unwatch"):
    """Stops watching a match."""

    match: str


class Register(Command, tag="register"):
    """Makes the sender, who is a guest, an account."""

    password: str


class ChangePassword(Command, tag="change_password"):
    """Changes the sender's password, and revokes their other tokens."""

    old: str
    password: str


class SetName(Command, tag="set_name"):
    """Renames the sender, at most three times a minute. In children's mode it is for moderators only."""

    name: str


class SetBio(Command, tag="set_bio"):
    """Sets the text on the sender's profile."""

    bio: str


class SetSpectators(Command, tag="set_spectators"):
    """Sets who may watch the sender's matches, or with `match` a stricter rule for that one."""

    spectators: Spectators
    match: str | None = None


class Preferences(Command, tag="preferences"):
    """Changes those of the sender's preferences that are given."""

    confirm_moves: bool | None = None
    play_forced_moves: bool | None = None


class Tokens(Command, tag="tokens"):
    """Lists the sender's sign-ins."""


class Revoke(Command, tag="revoke"):
    """Ends one of the sender's sign-ins."""

    token: str
    """An `id` from the reply to `tokens`."""


class SignOut(Command, tag="sign_out"):
    """Revokes this connection's token."""


class DeleteAccount(Command, tag="delete_account"):
    """Deletes the sender, who forfeits any match in play. It is refused to a hall's only owner."""

    password: str | None = None
    """Everyone but a guest must give it."""


class PersonCommand(Command, kw_only=True):
    """About the person with this id, or else this name."""

    user: int | None = None
    name: str | None = None
    """The person's name, in place of their id in `user`. Its case and Unicode form do not matter."""


class Profile(PersonCommand, tag="profile"):
    """Gives a person's profile, or the sender's own if nobody is named."""


class Friend(PersonCommand, tag="friend"):
    """Adds a person to the sender's friends. It needs no consent."""


class Unfriend(PersonCommand, tag="unfriend"):
    """Takes a person off the sender's friends."""


class Block(PersonCommand, tag="block"):
    """Hides a person's chat, and keeps them away from the sender's matches and tournaments."""


class Unblock(PersonCommand, tag="unblock"):
    """Ends a block."""


class Friends(Command, tag="friends"):
    """Lists the sender's friends, and those whom they have blocked."""


class Leaderboard(Command, tag="leaderboard"):
    """Gives a page of the best rated players of a game."""

    game: str
    page: Page = 0


class RatingHistory(PersonCommand, tag="rating_history"):
    """Gives a person's rating in a game after each of their rated matches."""

    game: str


class CreateBot(Command, tag="create_bot"):
    """Makes a bot's account, which belongs to the sender."""

    name: str


class Bots(Command, tag="bots"):
    """Lists the sender's bots."""


class BotToken(PersonCommand, tag="bot_token"):
    """Makes a new token for one of the sender's bots, and revokes its others."""


class DeleteBot(PersonCommand, tag="delete_bot"):
    """Deletes one of the sender's bots."""


class Lobby(Command, tag="lobby"):
    """Gives a page of the lobby, and subscribes to that page and to the lobby's chat."""

    page: Page = 0


class LeaveLobby(Command, tag="leave_lobby"):
    """Stops the lobby's events and chat."""


class Quick(Command, tag="quick"):
    """Joins someone who waits for the same match, or else opens a table, which `resign` cancels."""

    game: str
    clock: Clock | None = None
    rated: bool = False
    seats: int | None = None
    options: Options | None = None
    bots: list[Level | None] | None = None
    days: Days | None = None
    """Always refused, so that whoever asks for a slow match is not given a live one."""


class Challenge(MatchSettings, tag="challenge", kw_only=True):
    """Challenges the person whose id is `user`. If they have asked for the same match, it begins."""

    user: int


class Answer(Command, tag="answer"):
    """Accepts or declines a challenge."""

    challenge: str
    accept: bool


class Withdraw(Command, tag="withdraw"):
    """Withdraws the sender's challenge."""

    challenge: str


class Chat(Command, tag="chat"):
    """Speaks in a match, or with no `match` in the lobby."""

    text: str
    match: str | None = None


class Admit(MatchCommand, tag="admit"):
    """Answers a `watch_request`."""

    user: int
    accept: bool


class News(Command, tag="news"):
    """Gives the sender's news, and subscribes this connection to its changes."""


class ReadNews(Command, tag="read_news"):
    """Marks as read the news of one match, challenge, tournament or pairing, or else all of it."""

    subject: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9]{1,64}(/[0-9]{1,9})?\Z")] | None = None


class ClaimHall(Command, tag="claim_hall"):
    """Makes the sender, who needs an account, the hall's owner."""

    key: str
    """The key from the link `/#/owner/KEY` that the server prints."""


class People(Command, tag="people"):
    """Lists the hall's people for a moderator. `search` is part of a name."""

    search: str = ""
    page: Page = 0


class Moderate(PersonCommand, tag="moderate"):
    """Acts on a person of a lower role, or on their match. It is for moderators."""

    action: Literal[
        "mute",
        "unmute",
        "kick",
        "ban",
        "unban",
        "rename",
        "free_name",
        "reset_password",
        "abort",
        "grant",
        "make_teacher",
        "end_teacher",
    ]
    match: str | None = None
    """For `abort`, a match in place of a person."""
    new_name: str | None = None
    """For `rename`."""
    password: str | None = None
    """For `reset_password`."""
    role: Role | None = None
    """For `grant`."""


class ModerationLog(Command, tag="moderation_log"):
    """Gives a moderator a page of the moderation log."""

    page: Page = 0


class Settings(Command, tag="settings"):
    """Changes those of the hall's settings that are given, for its owner. An empty text clears one."""

    name: str | None = None
    guests: bool | None = None
    entry_code: str | None = None
    shared_devices: bool | None = None
    children: bool | None = None
    push: bool | None = None


class SetUp(Command, tag="set_up"):
    """Answers a new hall's three questions, once. With no `audience` it skips them, and changes no setting."""

    name: str = ""
    audience: Literal["friends", "club", "school"] | None = None
    entry: Literal["anyone", "code"] = "code"
    """With `code`, the hall makes up an entry code. A school cannot be open to `anyone`."""


class PushSubscribe(Command, tag="push_subscribe"):
    """Subscribes this sign-in to Web Push, in place of any subscription that it or `endpoint` had."""

    endpoint: str
    """As the browser gives it, like `p256dh` and `auth`."""
    p256dh: str
    auth: str
    language: str = "en"
    """The language of the pushes. It is English if the hall lacks this one."""
    hall_host: Annotated[str, Meta(pattern=r"\A[\w.:\[\]-]{1,253}\Z")] = "localhost"
    """The host name by which the browser reaches the hall, given to the service. Apple refuses `localhost`."""


class PushUnsubscribe(Command, tag="push_unsubscribe"):
    """Ends a subscription to Web Push, if it is the sender's."""

    endpoint: str


class Looking(Command, tag="looking"):
    """Says that the person is looking at this page. That stops pushes for two minutes, or until it closes."""

    looking: bool = True


class Holiday(Command, tag="holiday"):
    """Begins a holiday of so many days now. 0 ends the present one."""

    days: Annotated[int, Meta(ge=0, le=30)]


_Playing = Hello | Ping | Create | Join | Move | Resign | Abort | Claim | Offer | Accept | Decline | Watch | Unwatch
_Choosing = SetName | SetBio | SetSpectators | Preferences | Holiday
_Push = PushSubscribe | PushUnsubscribe | Looking
_Account = Register | ChangePassword | _Choosing | Tokens | Revoke | SignOut | DeleteAccount
_People = Profile | Friend | Unfriend | Block | Unblock | Friends | Leaderboard | RatingHistory
_Bots = CreateBot | Bots | BotToken | DeleteBot
_Meeting = Lobby | LeaveLobby | Quick | Challenge | Answer | Withdraw | Chat | Admit | News | ReadNews
_Running = ClaimHall | People | Moderate | ModerationLog | Settings | SetUp
_Lesson = ProposePairs | PairClass | KeepApart | RunLesson
AnyCommand = (
    _Playing
    | _Account
    | _People
    | _Bots
    | _Push
    | _Meeting
    | _Running
    | AnyTournamentCommand
    | AnyScheduleCommand
    | AnyDeskCommand
    | AnyScoringCommand
    | AnyEntrantCommand
    | AnyMemberCommand
    | AnyPuzzleCommand
    | AnyStudyCommand
    | AnyClassCommand
    | AnyHomeworkCommand
    | _Lesson
    | AnyWordListCommand
)
