"""Who may make a tournament count for the club."""

from playhall.hall.club.members import Members
from playhall.hall.club.ratings import rates_members
from playhall.hall.people.person import Person
from playhall.hall.storage.tournaments import TournamentSettings
from playhall.protocol import Refused


def require_club_rights(
    members: Members, person: Person, new: TournamentSettings, old: TournamentSettings | None = None
) -> None:
    """Otherwise anyone could write into the club's lists, by having linked members enter a tournament."""
    before = (old.season, rates_members(old)) if old else ("", False)
    if (new.season, rates_members(new)) != before and not members.may_keep(person):
        raise Refused.because("forbidden", "club_event")
