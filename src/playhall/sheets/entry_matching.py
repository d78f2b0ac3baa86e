"""Which lines of an entry list are people whom the hall knows: by federation number, or else by name."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from playhall.sheets.entry_cells import federation_key
from playhall.sheets.entry_list import EntryList, KnownPerson, ListedEntrant, MatchDoubt
from playhall.sheets.header import plain
from playhall.sheets.names import name_key

MOST_CANDIDATES = 5

_SIMILAR = 0.85
_MOST_COMPARED = 20
"""Of those who share a word with a name. A word that more have is too common to say anything."""


def with_matches(listed: EntryList, members: Sequence[KnownPerson], entered: Sequence[KnownPerson]) -> EntryList:
    """Say which member each line is, and leave out those who have entered or are listed twice."""
    index, unmatched = _MemberIndex(members), list(entered)
    numbers: set[str] = set()
    claimed = {each.member for each in entered}
    entries = []
    for entry in listed.entries:
        if not entry.left_out:
            entry = index.matched(entry)
            number = federation_key(entry.federation_id)
            if same := next((each for each in unmatched if _is_same(entry, each)), None):
                unmatched.remove(same)
                entry = replace(entry, left_out="known")
            elif number and number in numbers:
                entry = replace(entry, left_out="repeated")
            elif entry.member and entry.member in claimed:
                entry = replace(entry, member=None, doubt="several")
            numbers.add(number)
            claimed.add(entry.member)
        entries.append(entry)
    return replace(listed, entries=entries)


class _MemberIndex:
    def __init__(self, members: Sequence[KnownPerson]) -> None:
        self._by_number = {key: each for each in members if (key := federation_key(each.federation_id))}
        self._by_name: defaultdict[tuple[str, ...], list[KnownPerson]] = defaultdict(list)
        self._by_word: defaultdict[str, list[KnownPerson]] = defaultdict(list)
        for member in members:
            self._by_name[words := name_key(member.name)].append(member)
            for word in words:
                self._by_word[word].append(member)

    def matched(self, entry: ListedEntrant) -> ListedEntrant:
        """A match in doubt is offered, and not made."""
        candidates, doubt = self._candidates(entry)
        entry = replace(entry, candidates=tuple(candidates[:MOST_CANDIDATES]), doubt=doubt)
        if doubt or not candidates:
            return entry
        [member] = candidates
        return replace(
            entry,
            member=member.member,
            rating=entry.rating or member.rating,
            club=entry.club or member.club,
            category=entry.category or member.category,
            federation_id=max(member.federation_id, entry.federation_id, key=len),
        )

    def _candidates(self, entry: ListedEntrant) -> tuple[list[KnownPerson], MatchDoubt | None]:
        key = name_key(entry.name)
        if member := self._by_number.get(federation_key(entry.federation_id)):
            return [member], None if _is_similar(key, name_key(member.name)) else "other_name"
        if not (namesakes := self._by_name.get(key)):
            sharing = (self._by_word.get(word, []) for word in key)
            compared = dict.fromkeys(each for some in sharing if len(some) <= _MOST_COMPARED for each in some)
            similar = [each for each in compared if _is_similar(key, name_key(each.name))]
            return similar, "similar_name" if similar else None
        if not (possible := [each for each in namesakes if not (each.federation_id and entry.federation_id)]):
            return namesakes, "other_number"
        if not (likely := [each for each in possible if not _differ(each.club, entry.club)]):
            return possible, "other_club"
        return likely, "several" if len(likely) > 1 else None


def _is_same(entry: ListedEntrant, other: KnownPerson) -> bool:
    if entry.member and other.member:
        return entry.member == other.member
    if entry.federation_id and other.federation_id:
        return federation_key(entry.federation_id) == federation_key(other.federation_id)
    return name_key(entry.name) == name_key(other.name) and not _differ(entry.club, other.club)


def _differ(club: str, other: str) -> bool:
    return bool(club and other) and plain(club) != plain(other)


def _is_similar(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """With a slip of spelling, or a middle name more or less."""
    shorter, longer = sorted((set(one), set(other)), key=len)
    is_part = len(shorter) > 1 and shorter <= longer
    return is_part or SequenceMatcher(None, " ".join(one), " ".join(other)).ratio() >= _SIMILAR
