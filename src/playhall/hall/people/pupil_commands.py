"""What a pupil may send, and whom a command may name. A command that is not listed here is refused to pupils."""

from playhall.hall.core.clock import Millis
from playhall.hall.core.handlers import Handler
from playhall.hall.people.membership import Membership
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.protocol import Refused, commands
from playhall.protocol.replies import Ok

PUPILS_MAY_SEND = frozenset(
    {
        *("create", "join", "quick", "challenge", "answer", "withdraw"),
        *("move", "resign", "abort", "claim", "offer", "accept", "decline"),
        *("watch", "unwatch", "admit", "set_spectators"),
        *("lobby", "leave_lobby", "news", "read_news", "looking"),
        *("profile", "friends", "friend", "unfriend", "block", "unblock", "leaderboard", "rating_history"),
        *("preferences", "holiday", "tokens", "revoke", "sign_out"),
        *("tournaments", "follow_tournament", "unfollow_tournament", "enter_tournament", "leave_tournament", "ready"),
        *("next_puzzle", "open_puzzle", "try_puzzle", "show_solution", "failed_puzzles"),
        *("pairing_messages", "propose_time", "accept_time"),
        *("studies", "open_study", "close_study", "change_study", "copy_study", "delete_study"),
        *("change_chapter", "delete_chapter", "edit_chapter", "show_chapter"),
        *("classes", "follow_class", "unfollow_class", "merge_guest", "word_lists", "homework"),
    }
)

_CHOOSING_A_GAME = commands.Create, commands.Quick, commands.Challenge
_NAMING_SOMEONE = commands.PersonCommand, commands.Challenge


class PupilCommands:
    def __init__(self, membership: Membership, people: People) -> None:
        self._membership = membership
        self._people = people

    def guarded(self, handlers: dict[type[commands.Command], Handler]) -> dict[type[commands.Command], Handler]:
        """The handlers, with the rules in front of those that need any. A move's is left as it is."""
        return {kind: self._guard(handler) if _needs_guard(kind) else handler for kind, handler in handlers.items()}

    def _guard(self, handler: Handler) -> Handler:
        def guarded(session: Session, command: commands.Command, now: Millis) -> Ok | None:
            if self._membership:
                self._check(session.person, command)
            return handler(session, command, now)

        return guarded

    def _check(self, sender: Person, command: commands.Command) -> None:
        if sender.pupil and not _is_for_pupils(type(command)):
            raise Refused.because("forbidden", "not_for_pupils")
        if isinstance(command, _CHOOSING_A_GAME):
            self._membership.require_game(sender.id, command.game)
        if isinstance(command, commands.Challenge):
            self._membership.require_game(self._met(sender, self._people.require(command.user)).id, command.game)
        elif isinstance(command, commands.Moderate):
            # Moderators keep order among pupils too, whom they know by their labels.
            return
        elif isinstance(command, commands.PersonCommand) and (command.user, command.name) != (None, None):
            other = self._met(sender, self._people.target_of(command))
            if isinstance(command, commands.Block) and self._membership.teaches(other.id, sender.id):
                raise Refused.because("forbidden", "own_teacher")

    def _met(self, sender: Person, other: Person) -> Person:
        if not self._membership.may_meet(sender.id, other.id):
            raise Refused.because("not_found", "unknown_user")
        return other


def _is_for_pupils(kind: type[commands.Command]) -> bool:
    return kind.__struct_config__.tag in PUPILS_MAY_SEND


def _needs_guard(kind: type[commands.Command]) -> bool:
    return not _is_for_pupils(kind) or issubclass(kind, (*_CHOOSING_A_GAME, *_NAMING_SOMEONE))
