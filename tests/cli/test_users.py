import asyncio
import re
import subprocess

import pytest

from playhall.client import Client
from tests.hall_process import PLAYHALL, HallProcess, clean_environment


async def users(*arguments):
    command = [*PLAYHALL, "users", *map(str, arguments)]
    environment = clean_environment(PYTHONIOENCODING="utf-8")
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, encoding="utf-8", env=environment)
    return done.returncode, done.stdout + done.stderr


async def test_the_host_makes_a_teacher_and_undoes_it(live):
    await live.guest("Ama", password="forgotten", register=True)
    await live.stop()
    for action, kind in ("make-teacher", "teacher"), ("end-teacher", "account"):
        assert (await users(action, "Ama", "--data", live.data))[0] == 0
        assert (await users("--data", live.data))[1].splitlines()[1].split() == ["1", kind, "-", "Ama"]


@pytest.mark.parametrize("running", [True, False])
async def test_the_host_lists_people_grants_a_role_and_resets_a_password(live, running):
    ama = await live.guest("Élodie", password="forgotten", register=True)
    await live.guest("Kofi")
    await ama.request("create_bot", name="Robo")
    if not running:
        await live.stop()
    assert await users("grant", "élodie", "owner", "--data", live.data) == (0, "The role of élodie is now owner.\n")
    assert await users("--data", live.data, "grant", "Nobody", "owner") == (1, "playhall: There is no such user.\n")
    _, listing = await users("--data", live.data)
    assert [line.split() for line in listing.splitlines()[1:]] == [
        ["1", "owner", "-", "Élodie"],
        ["2", "guest", "-", "Kofi"],
        ["3", "bot", "-", "Robo"],
    ]
    _, output = await users("reset-password", "#1", "--data", live.data)
    if not running:
        await live.start()
    again = await live.guest("Élodie", password=output.split()[-1])
    log = (await again.request("moderation_log"))["entries"]
    assert [(entry["by"], entry["action"]) for entry in log] == [(None, "reset_password"), (None, "grant")]
    assert (await live.get("/api/me/export", ama.token))[0] == 401


async def test_a_folder_with_no_hall_is_named_and_left_empty(tmp_path):
    status, output = await users("list", "--data", tmp_path)
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert output == f"playhall: There is no hall that you can read in {tmp_path}. Name its folder with --data.\n"


async def test_the_owners_link_is_printed_until_it_is_used(tmp_path):
    with HallProcess(tmp_path) as hall:
        [key] = re.findall(rf"{hall.url}/#/owner/(\w+)", hall.output)
        async with Client(hall.url, name="Ama", password="correct horse", register=True) as ama:
            await ama.request("claim_hall", key=key)
        hall.kill()
        hall.start()
        assert hall.output.count("/#/owner/") == 1
