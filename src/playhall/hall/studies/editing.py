"""Edits to a chapter: checked by the rules and the limits, merged, stored and passed on to its readers."""

from msgspec import json
from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.computations import LinePlayed, PlayedLine
from playhall.hall.core.context import Context, named_game
from playhall.hall.core.handlers import handles
from playhall.hall.people.person import Session
from playhall.hall.storage.chapter_tree import Change, Move, Place, count_moves, lines
from playhall.hall.storage.studies import ChapterEntry, TrimChapter
from playhall.hall.studies.comments import merged
from playhall.hall.studies.limits import MOST, require_within
from playhall.hall.studies.lines import played_from
from playhall.hall.studies.registry import Studies
from playhall.hall.studies.study import Chapter, Study
from playhall.protocol import Refused, events
from playhall.protocol.studies import Edit, EditChapter

CHANGES_A_SNAPSHOT = 100


class ChapterEditing:
    def __init__(self, context: Context, studies: Studies) -> None:
        self._context = context
        self._studies = studies

    @handles(EditChapter)
    def edit(self, session: Session, command: EditChapter, now: Millis) -> None:
        """A comment or a mark brings back a move that another tab has deleted, so that it is not lost."""
        study, edit = self._studies.own(command.study, session.person), command.edit
        require_within("line", len(edit.path))
        require_within("comment", len(edit.before) / 2)
        if not edit.path and edit.op != "comment":
            raise Refused.because("bad_request", "illegal_line")
        chapter = self._studies.chapter(study, command.chapter)
        places = chapter.tree.places(edit.path)
        missing = len(edit.path) - len(places)
        if command.key in chapter.tree.keys or (missing and edit.op in ("delete", "promote")):
            return
        _require_shape(chapter, edit, places)
        present = "" if missing else places[-1].move.comment if places else chapter.tree.head.get("comment", "")
        comment = _checked_comment(edit, present) if edit.op == "comment" else ""
        played = self._played(chapter, edit.path, missing) if missing else PlayedLine([], None)
        marks, before = edit.marks if edit.op == "marks" else [], edit.before if edit.op == "add" and missing else ""
        change = Change(command.key, edit.op, edit.path, played.seats, comment, marks, before)
        if (growth := _growth(change, present, None if missing or not places else places[-1].move)) > 0:
            require_within("chapter_kilobytes", (study.chapters[chapter.id].size + growth) / 1e3)
            require_within("study_megabytes", (study.size + growth) / 1e6)
        chapter.tree.apply(change)
        chapter.moves = count_moves(chapter.tree.moves) if edit.op == "delete" else chapter.moves + missing
        if missing:
            chapter.last_played = edit.path, played.state
        self._store(study, chapter, change, growth, now)
        made = Edit(edit.op, edit.path, comment, before=before, marks=marks)
        event = events.ChapterEdited(study.id, chapter.id, chapter.version, command.key, made, change.seats)
        self._studies.tell(study, event, chapter.id)

    def _played(self, chapter: Chapter, path: list[str], missing: int) -> PlayedLine:
        """The last moves of the path. One move from a known state is played here, and a longer line off the loop."""
        head = chapter.tree.head
        game = named_game(self._context.games, head["game"])
        if missing == 1 and chapter.last_played and chapter.last_played[0] == path[:-1]:
            played, expected = played_from(game, chapter.last_played[1], path[-1:]), 1
        else:
            options = tuple(head.get("options", {}).items())
            played = self._context.read(LinePlayed(head["game"], head.get("position"), options, tuple(path)))
            expected = len(path)
        if len(played.seats) < expected:
            raise Refused.because("bad_request", "illegal_line")
        return PlayedLine(played.seats[-missing:], played.state)

    def _store(self, study: Study, chapter: Chapter, change: Change, growth: int, now: Millis) -> None:
        writes, row = self._context.outbox.writes, study.chapters[chapter.id]
        chapter.version += 1
        chapter.changes = (chapter.changes + 1) % CHANGES_A_SNAPSHOT
        stored = json.encode(change if chapter.changes else chapter.tree).decode()
        writes.append(ChapterEntry(chapter.id, chapter.version, stored))
        if not chapter.changes:
            writes.append(TrimChapter(chapter.id, chapter.version))
        size = row.size + growth if chapter.changes and change.op != "delete" else chapter.tree.size()
        study.chapters[chapter.id] = replace(row, size=size)
        writes.append(study.chapters[chapter.id])
        self._studies.save(study, now)
        self._studies.hold(chapter, now)


def _require_shape(chapter: Chapter, edit: Edit, places: list[Place]) -> None:
    branches = [place for place in places if place.parent]
    if missing := len(edit.path) - len(places):
        require_within("moves", chapter.moves + missing)
        is_variation = places[-1].at + 1 < len(places[-1].line) if places else bool(chapter.tree.moves)
        require_within("nesting", len(branches) + is_variation)
    elif edit.op == "promote" and branches:
        first, *rest = (branches[-1].parent or [])[branches[-1].parent_at :]
        demoted = [replace(first, variations=[]), *rest]
        require_within("nesting", len(branches) + max(nested for _, nested in lines(demoted)))


def _checked_comment(edit: Edit, present: str) -> str:
    """Two texts that are both kept may together be twice the limit, and can then be shortened bit by bit."""
    if len(edit.comment) > len(present):
        require_within("comment", len(edit.comment))
    require_within("comment", len(edit.base or "") / 2)
    comment = merged(edit.base, present, edit.comment)
    if len(comment) > 2 * MOST["comment"]:
        require_within("comment", len(comment))
    return comment


def _growth(change: Change, present: str, move: Move | None) -> int:
    """Near enough, in bytes. The size is counted again at each snapshot."""
    added = [Move(0, text) for text in change.path[len(change.path) - len(change.seats) :]]
    growth = len(json.encode([added, change.before])) if added else 0
    if change.op == "comment":
        growth += len(json.encode(change.comment)) - len(json.encode(present))
    elif change.op == "marks":
        growth += len(json.encode(change.marks)) - len(json.encode(move.marks if move else []))
    return growth
