import sys
from io import BytesIO

import pytest

from playhall.sheets.table import MOST_BYTES
from tests.sheets.test_name_list import NAMES, REGISTER
from tests.sheets.workbooks import ods, xlsx


@pytest.fixture
async def teacher(live):
    owner = await live.guest("Nana", password="seeds in a row", register=True)
    await owner.request("claim_hall", key=live.owner_key)
    return owner


async def post(live, sender, path, **options):
    headers = {"Authorization": f"Bearer {sender.token}"}
    async with live.http.post(f"{live.url}/api/classes/{path}", headers=headers, **options) as response:
        assert response.headers["Cache-Control"] == "no-store"
        return await response.json()


async def test_a_register_is_read_for_the_teachers_of_its_class_and_nothing_is_made(live, teacher):
    id = (await teacher.request("create_class", name="CE1"))["class"]
    await teacher.request("add_pupils", names=["Wei Li"], **{"class": id})
    found = await post(live, teacher, f"{id}/register", data=REGISTER.encode("cp1252"))
    assert [entry["name"] for entry in found["entries"][:3]] == NAMES
    assert [entry["left_out"] for entry in found["entries"]] == [None, None, "known", "total"]
    assert (await teacher.request("classes"))["classes"][0]["pupils"] == 1

    chosen = await post(live, teacher, "register?first=2&group=CE1", data=REGISTER.encode())
    assert [entry["name"] for entry in chosen["entries"] if not entry["left_out"]] == ["Léa", "Sam"]

    colleague = await live.guest("Kofi", password="seeds in a row", register=True)
    await teacher.moderate("make_teacher", "Kofi")
    assert (await post(live, colleague, f"{id}/register", data=b"Wei Li"))["reason"] == "unknown_class"


async def test_bad_requests_are_refused_with_their_causes(live, teacher):
    for path, data, reason in [
        ("register", b"", "empty_file"),
        ("register?first=x", b"Sam", "malformed"),
        ("register?encoding=x", b"Sam", "unknown_encoding"),
        ("register?encoding=utf-8", b"L\xe9a", "wrong_encoding"),
        ("register", b"x" * (MOST_BYTES + 1), "sheet_too_large"),
        ("qr-codes", b'{"links": ["Sam"]}', "malformed"),
    ]:
        assert (await post(live, teacher, path, data=BytesIO(data)))["reason"] == reason


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux bounds the worker's memory.")
async def test_a_small_file_that_describes_a_vast_sheet_is_refused_and_the_next_is_read(live, teacher):
    for vast in xlsx(CE1={(0, 0): "Sam", (1_000_000, 50): "Li"}), ods([["Sam"]], repeats=5000):
        assert (await post(live, teacher, "register", data=vast))["reason"] == "sheet_too_complex"
    assert (await post(live, teacher, "register", data=xlsx(CE1=[["Sam"]])))["entries"][0]["name"] == "Sam"
