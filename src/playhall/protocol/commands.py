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
    protocol: int
    name: str | None = None
    token: str | None = None
    password: str | None = None
    register: bool = False
    entry_code: str | None = None
    device: str | None = None
    plays: list[Playable] | None = None
    own_boards: bool = False
    slow: bool = False
    card: str | None = None
    device_id: Annotated[str, Meta(max_length=40)] | None = None


class Ping(Command, tag="ping"):
    pass


class MatchSettings(Command):
    game: str
    clock: Clock | None = None
    seat: int | None = None
    seats: int | None = None
    position: str | None = None
    options: Options | None = None
    bot: Level | None = None
    bots: list[Level | None] | None = None
    spectators: Spectators | None = None
    rated: bool = False
    days: Days | None = None
    words: str | None = None
    """The id of a class's word list."""


class Create(MatchSettings, tag="create"):
    open: bool = False


class PairClass(MatchSettings, tag="pair_class", kw_only=True):
    class_: str = field(name="class")
    pairs: Annotated[list[Pair], Meta(max_length=200)] | None = None
    by: PairBy = "random"
    odd: OddPartner = "computer"


class Join(Command, tag="join"):
    code: str | None = None
    invite: str | None = None
    match: str | None = None


class MatchCommand(Command):
    match: str


class Move(MatchCommand, tag="move"):
    n: int
    move: str
    think_ms: int | float | None = None
    """How long the client had the turn. No number, however absurd, makes the hall refuse the move."""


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
    ask: bool = True


class Unwatch(Command, tag="unwatch"):
    match: str


class Register(Command, tag="register"):
    password: str


class ChangePassword(Command, tag="change_password"):
    old: str
    password: str


class SetName(Command, tag="set_name"):
    name: str


class SetBio(Command, tag="set_bio"):
    bio: str


class SetSpectators(Command, tag="set_spectators"):
    spectators: Spectators
    match: str | None = None


class Preferences(Command, tag="preferences"):
    """Changes those that are given."""

    confirm_moves: bool | None = None
    play_forced_moves: bool | None = None


class Tokens(Command, tag="tokens"):
    pass


class Revoke(Command, tag="revoke"):
    token: str


class SignOut(Command, tag="sign_out"):
    pass


class DeleteAccount(Command, tag="delete_account"):
    password: str | None = None


class PersonCommand(Command, kw_only=True):
    """About the person with this id, or else this name."""

    user: int | None = None
    name: str | None = None


class Profile(PersonCommand, tag="profile"):
    pass


class Friend(PersonCommand, tag="friend"):
    pass


class Unfriend(PersonCommand, tag="unfriend"):
    pass


class Block(PersonCommand, tag="block"):
    pass


class Unblock(PersonCommand, tag="unblock"):
    pass


class Friends(Command, tag="friends"):
    pass


class Leaderboard(Command, tag="leaderboard"):
    game: str
    page: Page = 0


class RatingHistory(PersonCommand, tag="rating_history"):
    game: str


class CreateBot(Command, tag="create_bot"):
    name: str


class Bots(Command, tag="bots"):
    pass


class BotToken(PersonCommand, tag="bot_token"):
    pass


class DeleteBot(PersonCommand, tag="delete_bot"):
    pass


class Lobby(Command, tag="lobby"):
    page: Page = 0


class LeaveLobby(Command, tag="leave_lobby"):
    pass


class Quick(Command, tag="quick"):
    game: str
    clock: Clock | None = None
    rated: bool = False
    seats: int | None = None
    options: Options | None = None
    bots: list[Level | None] | None = None
    days: Days | None = None
    """Always refused, so that whoever asks for a slow match is not given a live one."""


class Challenge(MatchSettings, tag="challenge", kw_only=True):
    user: int


class Answer(Command, tag="answer"):
    challenge: str
    accept: bool


class Withdraw(Command, tag="withdraw"):
    challenge: str


class Chat(Command, tag="chat"):
    text: str
    match: str | None = None


class Admit(MatchCommand, tag="admit"):
    user: int
    accept: bool


class News(Command, tag="news"):
    pass


class ReadNews(Command, tag="read_news"):
    """Marks as read the news of one match, challenge or tournament, or else all of it."""

    subject: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9]{1,64}\Z")] | None = None


class ClaimHall(Command, tag="claim_hall"):
    key: str


class People(Command, tag="people"):
    search: str = ""
    page: Page = 0


class Moderate(PersonCommand, tag="moderate"):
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
    new_name: str | None = None
    password: str | None = None
    role: Role | None = None


class ModerationLog(Command, tag="moderation_log"):
    page: Page = 0


class Settings(Command, tag="settings"):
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
    endpoint: str
    p256dh: str
    auth: str
    language: str = "en"
    hall_host: Annotated[str, Meta(pattern=r"\A[\w.:\[\]-]{1,253}\Z")] = "localhost"


class PushUnsubscribe(Command, tag="push_unsubscribe"):
    endpoint: str


class Looking(Command, tag="looking"):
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
