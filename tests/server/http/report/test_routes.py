import csv
import io
from datetime import UTC, datetime, timedelta

import pytest

from playhall.puzzles import shipped
from tests.hall.rig import PASSWORD
from tests.server.test_classes import class_of, sign_in

NAMES = ["Zoë Lefèvre", "=Li+1", "Absent"]


@pytest.fixture
async def school(live):
    teacher, id, cards = await class_of(live, NAMES)
    zoe, li = [await sign_in(live, each["card"]) for each in cards[:2]]
    for socket, card in zip((zoe, li), cards, strict=False):
        socket.user = card["user"]["id"]
    return teacher, id, zoe, li


async def begin(first, second, game, **settings):
    table = await first.ask("create", game=game, seat=0, **settings)
    await second.ask("join", invite=table["invite"])
    return table["match"]


async def write(socket, match, *moves, first=0):
    for n, move in enumerate(moves, first):
        assert (await socket.ask("move", match=match, n=n, move=move))["t"] != "error"


async def table_of(live, teacher, path):
    async with live.http.get(live.url + path, headers={"Authorization": f"Bearer {teacher.token}"}) as response:
        body = await response.read()
    assert body.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(body.decode("utf-8-sig"))))


async def test_each_pupil_has_a_row_for_each_match_finished_or_not(live, school):
    teacher, id, zoe, li = school
    await li.ask("resign", match=(won := await begin(zoe, li, "oware")))
    await li.ask("abort", match=(aborted := await begin(zoe, li, "checkers")))
    await li.ask("create", game="oware")
    playing = (await zoe.ask("create", game="oware", bot=1, seat=0))["match"]

    _, report = await live.get(f"/api/classes/{id}/report", teacher.token)
    assert [each["name"] for each in report["pupils"]] == NAMES
    assert {(row["pupil"], row["match"], row["result"], row["opponents"][0]["id"]) for row in report["rows"]} == {
        (zoe.user, won, "won", li.user),
        (zoe.user, aborted, "aborted", li.user),
        (zoe.user, playing, "playing", -1),
        (li.user, won, "lost", zoe.user),
        (li.user, aborted, "aborted", zoe.user),
    }
    rows = await table_of(live, teacher, f"/api/classes/{id}/report.csv?user={li.user}")
    assert [(row["pupil"], row["opponents"]) for row in rows] == [("'=Li+1", "Zoë Lefèvre")] * 2
    assert f"{live.url}/#/replay/{won}" in [row["replay"] for row in rows]


async def test_a_duels_words_come_only_once_it_has_ended(live, school):
    teacher, id, zoe, li = school
    match = await begin(zoe, li, "words")
    await write(zoe, match, "plant")
    await write(li, match, "house")
    await write(zoe, match, "howse", "house", first=1)
    _, report = await live.get(f"/api/classes/{id}/report", teacher.token)
    assert [row["words"] for row in report["rows"]] == [[], []]
    await li.ask("resign", match=match)
    _, report = await live.get(f"/api/classes/{id}/report", teacher.token)
    assert report["rows"][0]["words"] == [{"word": "house", "correct": True, "misspellings": ["howse"]}]


async def test_only_the_classs_teachers_get_it(live, school):
    teacher, id, zoe, _ = school
    other = await live.guest("Other", password=PASSWORD, register=True)
    await teacher.moderate("make_teacher", "Other")
    for path in f"/api/classes/{id}/report", f"/api/classes/{id}/report.csv":
        assert [(await live.get(path, token))[0] for token in (None, zoe.token, other.token)] == [401, 404, 404]
        assert (await live.get(f"{path}?user=Li", teacher.token))[0] == 400


async def test_the_homework_report_has_each_pupils_results_and_names_them_only_in_its_file(live, school):
    teacher, id, zoe, li = school
    first, second = shipped("oware")[:2]
    fields = {"class": id, "due_at": (datetime.now(UTC) + timedelta(days=1)).isoformat()}
    both = (await teacher.request("set_homework", puzzles=[first.id, second.id], **fields))["homework"]
    await teacher.request("set_homework", puzzles=[second.id], **fields)
    await zoe.ask("try_puzzle", puzzle=first.id, moves=first.solution[::2])
    for pupil in zoe, li:
        await pupil.ask("show_solution", puzzle=second.id)

    _, report = await live.get(f"/api/classes/{id}/homework?homework={both}", teacher.token)
    [work] = [each["work"] for each in report["homework"]]
    assert [each["results"] for each in work] == [["right", "wrong"], [None, "wrong"], [None, None]]
    assert [bool(each["finished_at"]) for each in work] == [True, False, False]
    assert (await live.get(f"/api/classes/{id}/homework", zoe.token))[0] == 404

    rows = await table_of(live, teacher, f"/api/classes/{id}/homework.csv?homework={both}")
    assert [(row["pupil"], row["done"], row["right_first_time"]) for row in rows] == [
        ("Zoë Lefèvre", "2", "1"),
        ("'=Li+1", "1", "0"),
        ("Absent", "0", "0"),
    ]
    assert rows[0]["wrong_puzzles"].endswith(f"/#/puzzle/{second.id}")
