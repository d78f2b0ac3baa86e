"""Who may write in a tournament, and whose words are shown."""

from playhall.hall.core.context import Context
from playhall.hall.people.person import Person
from playhall.hall.people.texts import checked_line
from playhall.hall.storage.dates import date
from playhall.hall.storage.posts import Post
from playhall.hall.tournaments.tournament import Tournament
from playhall.protocol import Refused, schedule


def checked_text(tournament: Tournament, author: Person, text: str, context: Context) -> str:
    author.require_voice()
    if is_silenced(tournament, author):
        raise Refused.because("forbidden", "muted_in_tournament")
    line = checked_line(text, context.policy.chat_length, "chat_length")
    if not line.strip():
        raise Refused.because("bad_request", "text_empty")
    return line


def is_silenced(tournament: Tournament, author: Person) -> bool:
    return author.silenced or any(each.id in tournament.row.muted for each in author.with_maker)


def may_post_notices(tournament: Tournament, author: Person, context: Context) -> bool:
    """In children's mode, only those who could have named the tournament may."""
    teaches = tournament.settings.class_id in context.membership.taught_by(author.id)
    return not context.settings.children or author.moderates or teaches


def shows_notices_of(tournament: Tournament, author: Person, context: Context) -> bool:
    return may_post_notices(tournament, author, context) and not is_silenced(tournament, author)


def shown_notices(tournament: Tournament, context: Context) -> tuple[schedule.Post, ...]:
    """The latest first."""
    notices = reversed(tournament.notices)
    return tuple(shown(notice, author) for notice, author in notices if shows_notices_of(tournament, author, context))


def shown(post: Post, author: Person) -> schedule.Post:
    return schedule.Post(post.seq, author.user, post.text, date(post.at))
