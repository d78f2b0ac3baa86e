"""Who may watch a match. Every path by which a match leaves the hall asks here."""

from collections.abc import Collection
from enum import Enum, auto

from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.people.membership import Membership
from playhall.hall.people.person import Person

STRANGER = 0
"""Stands for a viewer whom no player knows, or who has not said who they are. It is no user's id."""


class Access(Enum):
    YES = auto()
    ASK = auto()
    NO = auto()


def access(sheet: Scoresheet, players: Collection[Person], viewer: int, membership: Membership) -> Access:
    if viewer in sheet.players:
        return Access.YES
    if teaches_match(sheet, viewer, membership):
        return Access.YES
    if not _is_within_reach(sheet, players, viewer, membership):
        return Access.NO
    rules = sheet.restrictions
    if "nobody" in rules or any(viewer in player.blocked for player in players):
        return Access.NO
    if "friends" in rules and not any(viewer in player.friends for player in players):
        return Access.NO
    if any(player.id in sheet.friends_of and viewer not in player.friends for player in players):
        return Access.NO
    if "ask" in rules and viewer not in sheet.admitted:
        return Access.ASK if sheet.status == "playing" else Access.NO
    return Access.YES


def classes_of(sheet: Scoresheet, membership: Membership) -> set[str]:
    """The classes that its players were in when they sat down, and those that they are in now."""
    return membership.classes_of(sheet.players).union(sheet.classes)


def teaches_match(sheet: Scoresheet, viewer: int, membership: Membership) -> bool:
    """Whether the viewer is a teacher who cannot be shut out of it."""
    taught = membership.taught_by(viewer)
    return bool(taught) and not classes_of(sheet, membership).isdisjoint(taught)


def _is_within_reach(sheet: Scoresheet, players: Collection[Person], viewer: int, membership: Membership) -> bool:
    """A pupil's match is for their class alone. Pupils see no import, as its names and comments are free text."""
    own_class = membership.class_of(viewer)
    # A guest's match that was merged into a pupil's has no class of its own.
    if classes := sheet.classes or [player.account.pupil_of for player in players if player.pupil]:
        return own_class in classes and membership.may_meet_all(viewer, sheet.players)
    return own_class is None or (not sheet.imported and membership.may_meet_all(viewer, sheet.players))
