"""Who is in which class, and so who may meet whom. Every path by which a person leaves the hall asks here."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from playhall.protocol import Refused


class Roll(Struct, frozen=True):
    """The ids of a class's people, and what its teachers allow. `games` is None for every game."""

    teachers: frozenset[int] = frozenset()
    pupils: frozenset[int] = frozenset()
    games: Collection[str] | None = None
    meets_hall: bool = False

    def __contains__(self, user: int) -> bool:
        return user in self.pupils or user in self.teachers


_NO_ROLL = Roll()


class Membership:
    """It holds only ids, for every class, in use or not. Other threads may ask it too."""

    def __init__(self) -> None:
        self._rolls: dict[str, Roll] = {}
        self._class_of: dict[int, str] = {}
        self._taught_by: dict[int, tuple[str, ...]] = {}

    def __bool__(self) -> bool:
        """Whether the hall has any class."""
        return bool(self._rolls)

    def put(self, class_id: str, roll: Roll) -> None:
        before, self._rolls[class_id] = self.roll(class_id), roll
        self._class_of.update(dict.fromkeys(roll.pupils, class_id))
        for pupil in before.pupils - roll.pupils:
            if self._class_of.get(pupil) == class_id:
                del self._class_of[pupil]
        for teacher in before.teachers ^ roll.teachers:
            self._taught_by[teacher] = tuple(sorted({*self.taught_by(teacher)} ^ {class_id}))

    def drop(self, class_id: str) -> None:
        self.put(class_id, _NO_ROLL)
        del self._rolls[class_id]

    def roll(self, class_id: str) -> Roll:
        """Empty for a class that has been deleted."""
        return self._rolls.get(class_id, _NO_ROLL)

    def class_of(self, user: int) -> str | None:
        return self._class_of.get(user)

    def in_classes(self, users: set[int]) -> set[int]:
        """Those of them who are pupils or teachers."""
        return (users & self._class_of.keys()) | (users & self._taught_by.keys())

    def classes_of(self, users: Iterable[int | None]) -> set[str]:
        """The classes in which any of these is a pupil."""
        return {id for user in users if user and (id := self._class_of.get(user))}

    def taught_by(self, user: int) -> tuple[str, ...]:
        return self._taught_by.get(user, ())

    def teaches(self, teacher: int, pupil: int) -> bool:
        return self._class_of.get(pupil) in self.taught_by(teacher)

    def confined_to(self, user: int) -> str | None:
        """The class of a pupil who does not meet the hall."""
        id = self._class_of.get(user)
        return None if id is None or self.roll(id).meets_hall else id

    def classes_met_by(self, user: int) -> tuple[str, ...]:
        """The classes whose pupils this person may meet."""
        if own := self.confined_to(user):
            return (own,)
        return tuple(id for id, roll in self._rolls.items() if roll.meets_hall or user in roll.teachers)

    def may_meet(self, one: int, other: int) -> bool:
        """Whether two people may know of each other: a pupil who does not meet the hall knows only their class."""
        ones, others = self.confined_to(one), self.confined_to(other)
        return (ones is None or other in self.roll(ones)) and (others is None or one in self.roll(others))

    def may_meet_all(self, user: int, players: Iterable[int | None]) -> bool:
        """Empty chairs and computers are no obstacle."""
        return not self._rolls or all(self.may_meet(user, each) for each in players if each and each > 0)

    def may_play(self, user: int, game: str) -> bool:
        games = self.roll(self._class_of.get(user, "")).games
        return games is None or game in games

    def require_game(self, user: int, game: str) -> None:
        if not self.may_play(user, game):
            raise Refused.because("forbidden", "game_not_chosen")


NO_CLASSES = Membership()
