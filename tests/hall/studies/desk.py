"""A study in a rig, as its author works on it."""

from itertools import count

from playhall.server.http.studies.chapters import Upload, read_chapters

OWARE = '{"game": "oware", "moves": []}'
_keys = count()


class Desk:
    def __init__(self, author, id, chapters):
        self.author, self.id, self.chapters = author, id, chapters

    def ok(self, t, by=None, **fields):
        return (by or self.author).ok(t, **self._about(fields))

    def refused(self, t, by=None, **fields):
        return (by or self.author).refused(t, **self._about(fields))[1]

    def edit(self, op, path, by=None, key=None, **fields):
        return self.ok("edit_chapter", by, **edit(op, path, key, **fields))

    def cannot_edit(self, op, path, by=None, **fields):
        return self.refused("edit_chapter", by, **edit(op, path, **fields))

    def record(self, by=None, **fields):
        self.ok("open_study", by, **fields)
        return (by or self.author).events("chapter")[-1]["record"]

    def _about(self, fields):
        return {"study": self.id, "chapter": self.chapters[0]} | fields


def edit(op, path, key=None, **fields):
    path = path.split() if isinstance(path, str) else path
    return {"key": key or f"k{next(_keys)}", "edit": {"op": op, "path": path} | fields}


def new_study(author, text=OWARE, into=None):
    rig, chapters = author.rig, list(read_chapters(Upload(text.encode())))
    person = rig.caller(author.token)
    saved = rig.ask(lambda hall, now: hall.studies.add_chapters(person, into, "Openings", chapters, now))
    rig.settle()
    return Desk(author, saved.study, saved.chapters)


def written(moves):
    """As `A b (c D)`."""
    return " ".join(
        " ".join([move["move"], *(f"({written(line)})" for line in move.get("variations", ()))]) for move in moves
    )
