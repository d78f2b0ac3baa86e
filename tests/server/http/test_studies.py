"""Studies to and from files, and through `kill -9`."""

from io import BytesIO
from pathlib import Path

import aiohttp
import pytest

from playhall import records
from playhall.client import Client
from playhall.hall.studies import limits
from tests.hall_process import HallProcess

FOLDER = Path(__file__).parents[4] / "shared" / "records"
CHECKERS = '[GameType "21"]\n1. 11-15 {Old [%cal G23-19]} 23-19! (1... 22-18 {Single corner}) *\n\n'
OWARE = '{"game": "oware", "moves": [{"seat": 0, "move": "A", "comment": "Élan", "marks": ["!?"]}]}'


async def call(url, person, method, path, data=None):
    headers = {"Authorization": f"Bearer {person.token}"} if person else {}
    async with aiohttp.request(method, f"{url}/api/studies{path}", data=data, headers=headers) as response:
        return await (response.json() if method == "POST" or not response.ok else response.read())


async def exported(url, person, study, query=""):
    return list(records.read(BytesIO(await call(url, person, "GET", f"/{study}/export{query}"))))


def is_annotated(record):
    return record.comment or any(move.comment or move.before or move.marks or move.variations for move in record.moves)


@pytest.mark.skipif(not FOLDER.is_dir(), reason="The public game records are not in ../shared/records.")
async def test_every_annotated_public_game_goes_in_and_comes_out_the_same(live):
    ama, most = await live.guest("Ama"), limits.MOST["chapters"]
    found = [each for file in FOLDER.glob("*.[po][dg]n") for each in records.read(file)]
    games = [each for each in found if isinstance(each, records.Record) and is_annotated(each)]
    assert len(games) > 150
    for format in "pdn", "ogn":
        written = [each for each in games if format in records.formats_of(each.game)]
        for some in (written[first : first + most] for first in range(0, len(written), most)):
            saved = await call(live.url, ama, "POST", "", "".join(records.write(some, format)))
            for before, after in zip(some, await exported(live.url, ama, saved["study"]), strict=True):
                assert before.tags.items() <= after.tags.items()
                after.tags = before.tags
                assert after == before


async def test_chapters_keep_their_names_and_each_format_takes_its_own(live):
    ama = await live.guest("Ama")
    saved = await call(live.url, ama, "POST", "?chapter=Old%20%22Faithful%22", CHECKERS + "1. 11-15 15-19 *\n")
    study = saved["study"]
    assert [(each["number"], each["error"]["reason"]) for each in saved["left_out"]] == [(2, "chapter_unreadable")]
    [second] = (await call(live.url, ama, "POST", f"/{study}/chapters", OWARE))["chapters"]
    assert [each.game for each in await exported(live.url, ama, study, "?format=json")] == ["checkers", "oware"]
    [oware] = await exported(live.url, ama, study, f"?chapter={second}")
    assert (oware.moves[0].comment, oware.moves[0].marks) == ("Élan", ["!?"])
    again = await call(live.url, ama, "POST", "", await call(live.url, ama, "GET", f"/{study}/export"))
    assert [each.tags["ChapterName"] for each in await exported(live.url, ama, again["study"])] == ['Old "Faithful"']

    assert (await call(live.url, None, "GET", f"/{study}/export"))["reason"] == "unknown_study"
    await ama.request("change_study", study=study, access="link")
    assert len(await exported(live.url, None, study)) == 1
    assert (await call(live.url, await live.guest("Kofi"), "POST", f"/{study}/chapters", OWARE))[
        "reason"
    ] == "not_your_study"


async def test_a_file_that_does_not_fit_stores_nothing(live, monkeypatch):
    ama = await live.guest("Ama")
    for limit, amount in ("chapters", 1), ("moves", 2), ("line", 1), ("nesting", 0), ("file_megabytes", 0.0001):
        with monkeypatch.context() as patch:
            patch.setitem(limits.MOST, limit, amount)
            assert (await call(live.url, ama, "POST", "", CHECKERS * 2))["reason"] == f"study_limit_{limit}"
    for text, reason in ("Hello", "chapter_unreadable"), ("[]", "empty_file"):
        assert (await call(live.url, ama, "POST", "", text))["reason"] == reason
    assert (await ama.request("studies"))["studies"] == []


async def test_what_was_acknowledged_comes_through_a_kill(tmp_path):
    with HallProcess(tmp_path) as hall:
        async with Client(hall.url, name="Ama") as ama:
            saved = await call(hall.url, ama, "POST", "", CHECKERS)
            edit = {"op": "comment", "path": ["11-15", "22-18", "15x22"], "comment": "Forced"}
            await ama.request("edit_chapter", study=saved["study"], chapter=saved["chapters"][0], key="1", edit=edit)
            hall.kill()
        hall.start()
        [record] = await exported(hall.url, ama, saved["study"])
    assert [move.comment for move in record.moves[1].variations[0]] == ["Single corner", "Forced"]
