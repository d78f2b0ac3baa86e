"""The file of a series' records. Each is written as its match ends, so a run that is stopped keeps what it has."""

import time
from itertools import count
from pathlib import Path

from typer import TyperException

from playhall import records
from playhall.cli.bots.series import Result
from playhall.client.kit.referee import Terms

_END = b"\n]\n"


class RecordWriter:
    def __init__(self, file: str | None, terms: Terms, names: list[str]) -> None:
        """It replaces no file."""
        self._terms = terms
        self._names = names
        formats = records.formats_of(terms.game.id)
        stem = f"{terms.game.id}-{time.strftime('%Y%m%d-%H%M%S')}"
        for attempt in count(1):
            self.path = Path(file or f"{stem}{f'-{attempt}' if attempt > 1 else ''}.{formats[0]}")
            self._format = self.path.suffix.lower().removeprefix(".")
            if self._format not in formats:
                endings = " or ".join(f".{each}" for each in formats)
                raise TyperException(f"A file of {terms.game.id} records must end in {endings}.")
            try:
                self.path.touch(exist_ok=False)
                break
            except FileExistsError:
                if file:
                    raise TyperException(f"{file} exists already. Give --records another name.") from None
            except OSError as error:
                raise self._failure(error) from None
        self._count = 0

    def add(self, result: Result) -> None:
        fixture, loss = result.fixture, result.loss
        names = [self._names[each] for each in fixture.seated]
        record = records.Record(
            self._terms.game.id,
            [records.Move(seat, move) for seat, move in result.moves],
            [records.Player(name) for name in names],
            result.outcome,
            position=fixture.position,
            options=self._terms.options,
            seed=fixture.seed,
            tags={"Event": "Bot match", "Round": str(fixture.number)}
            | ({"Map": fixture.board} if fixture.board else {}),
            comment=f"{names[loss.seat]} {loss.text}" if loss else "",
        )
        text = records.text_of(record, self._format).encode()
        try:
            with self.path.open("r+b") as file:
                file.seek(0, 2)
                if self._format == "json":
                    file.seek(-len(_END) if self._count else 0, 2)
                    text = (b",\n" if self._count else b"[\n") + text.rstrip() + _END
                file.write(text)
        except OSError as error:
            raise self._failure(error) from None
        self._count += 1

    def close(self) -> None:
        if not self._count:
            self.path.unlink(missing_ok=True)

    def _failure(self, error: OSError) -> TyperException:
        return TyperException(f"Cannot write {self.path}: {error.strerror}. Name another file with --records.")
