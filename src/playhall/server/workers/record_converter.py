"""Turning files into records and back, in processes of their own. Nothing is stored."""

from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import islice
from typing import Any, NamedTuple

from msgspec import json

from playhall import records
from playhall.locales import Message
from playhall.protocol import Refused
from playhall.records import Record, RecordError
from playhall.server.core.meter import metered_wait
from playhall.server.http.records.parse import MOST_WARNINGS, ImportOptions
from playhall.server.workers.import_process import Encoding
from playhall.server.workers.in_turn import WorkersInTurn
from playhall.server.workers.process import TimeLimit, WorkerFailed
from playhall.textfile import DecodedText

MOST_GAMES = 200
"""In one answer."""
HUNG_SECONDS = 60
_WORKERS = 2


class Reading(NamedTuple):
    data: bytes
    options: ImportOptions
    first: int
    games: int

    def run(self) -> bytes:
        """The answer, as JSON."""
        heard: list[Message] = []
        decoded: list[DecodedText] = []
        found = _read(self.data, self.options, warn=heard.append, on_decode=decoded.append, skip=self.first - 1)
        games = []
        for index, each in enumerate(islice(found, self.games), self.first):
            games.append({"index": index} | _entry(each, heard))
            heard.clear()
        answer: dict[str, object] = {"games": games, "more": next(found, None) is not None}
        if decoded and not (text := decoded[0]).is_unicode:
            answer["encoding"] = Encoding(text.encoding, text.is_joined, text.samples)
        return json.encode(answer)


class Writing(NamedTuple):
    data: bytes
    options: ImportOptions
    format: str

    def run(self) -> bytes | Message:
        """The file, or why there is none."""
        try:
            return "".join(records.write(self._records(), self.format)).encode()
        except RecordError as error:
            return error.message

    def _records(self) -> Iterator[Record]:
        for index, each in enumerate(_read(self.data, self.options)):
            if index == MOST_GAMES:
                raise RecordError("too_large", Message("record.too_many_to_write", limit=MOST_GAMES))
            if isinstance(each, RecordError):
                raise each
            yield each


class RecordConverter:
    def __init__(self) -> None:
        self._workers = WorkersInTurn(_work, HUNG_SECONDS, _WORKERS)

    async def run(self, job: Reading | Writing) -> bytes:
        """Raises `Refused`."""
        try:
            async with self._workers.turn() as worker:
                # Starting the process is not the caller's doing.
                if not worker.is_alive:
                    await worker.run(bytes)
                answer: bytes | dict[str, Any] = await metered_wait(worker.run(job.run))
        except WorkerFailed:
            answer = _cause(Message("record.reader_failed"))
        if isinstance(answer, dict):
            raise Refused.because("bad_request", "not_converted", cause=answer["cause"], text=answer["text"])
        return answer

    async def aclose(self) -> None:
        await self._workers.aclose()


def _work(job: Callable[[], bytes | Message], limit: TimeLimit) -> Iterator[bytes | dict[str, Any]]:
    answer = job()
    yield answer if isinstance(answer, bytes) else _cause(answer)


def _cause(message: Message) -> dict[str, Any]:
    return {"cause": f"{message}", "text": message.as_json()}


def _read(data: bytes, options: ImportOptions, **more: Any) -> Iterator[Record | RecordError]:
    return records.read(
        BytesIO(data),
        game=options.game,
        encoding=options.encoding,
        max_bytes=options.max_bytes,
        max_depth=options.max_depth,
        slips=True,
        **more,
    )


def _entry(found: Record | RecordError, warnings: list[Message]) -> dict[str, object]:
    if isinstance(found, Record):
        shown = warnings[:MOST_WARNINGS]
        return {"record": found, "warnings": [*map(str, shown)], "texts": [each.as_json() for each in shown]}
    entry: dict[str, object] = {"error": str(found), "reason": found.reason, "texts": [found.message.as_json()]}
    if slip := found.slip:
        cause = Message("record.plain", cause=slip.cause).as_json()
        entry["slip"] = {"record": slip.record, "cause": cause, "move": slip.move, "rest": slip.rest}
    return entry
