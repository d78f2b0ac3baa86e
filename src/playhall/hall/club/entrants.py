"""Which member an entrant is."""

from collections.abc import Collection

from playhall.hall.storage.members import Member
from playhall.hall.storage.tournaments import Entrant


class MembersOfEntrants:
    def __init__(self, members: Collection[Member]) -> None:
        self._by_id = {each.id: each for each in members}
        self._by_account = {each.user_id: each for each in members if each.user_id}

    def of(self, entrant: Entrant) -> Member | None:
        """The member as whom they were entered, or else the one to whom their account is linked."""
        return self._by_id.get(entrant.member or "") or self._by_account.get(entrant.user_id or 0)
