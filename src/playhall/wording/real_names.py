"""Pupils' real names, for the one person at this terminal. The hall has a label in their place everywhere else."""

from collections.abc import Iterable

from playhall.protocol.events import ListedUser
from playhall.protocol.values import Pupil, User

_known: dict[int, str] = {}


def know_only(pupils: Iterable[Pupil]) -> None:
    _known.clear()
    _known.update((pupil.user.id, pupil.name) for pupil in pupils)


def shown_name(user: User | ListedUser) -> str:
    return _known.get(user.id, user.name)
