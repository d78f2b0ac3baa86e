import shutil
from importlib.metadata import version

import pytest

FORWARDED = {"X-Forwarded-For": "203.0.113.9"}


async def status_at(hall, token, headers):
    headers = headers | {"Authorization": f"Bearer {token}"}
    async with hall.http.get(f"{hall.url}/api/hall/status", headers=headers) as response:
        return await response.json()


async def owner_of(hall):
    owner = await hall.guest("Owner", password="correct horse", register=True)
    await owner.request("claim_hall", key=hall.owner_key)
    return owner


async def test_the_owner_learns_the_version_the_space_and_the_backups(database_url, unstarted):
    hall = await unstarted.start(database=database_url)
    status = await status_at(hall, (await owner_of(hall)).token, {})
    assert (status["version"], status["level_6"], status["stalled"]) == (version("playhall"), "off", False)
    assert status["space"]["data_bytes"] > 100_000
    if database_url:
        assert (status["space"]["free_bytes"], status["backups"]["schedule"]) == (None, "postgresql")
    else:
        assert 0 < status["space"]["free_bytes"] < shutil.disk_usage(hall.data).total
        assert status["backups"]["newest_at"] is None


async def test_a_hall_whose_data_was_moved_still_answers_its_owner(unstarted):
    hall = await unstarted.start()
    token = (await owner_of(hall)).token
    moved = hall.data.rename(hall.data.with_name("moved"))
    status = await status_at(hall, token, {})
    moved.rename(hall.data)
    assert status["space"] is None


@pytest.mark.parametrize(
    ("trusted", "seen"), [((), ("untrusted_proxy", "127.0.0.1")), (("127.0.0.1/32",), ("trusted_proxy", "203.0.113.9"))]
)
async def test_the_owner_learns_whether_the_hall_sees_past_a_proxy(unstarted, trusted, seen):
    hall = await unstarted.start(trusted_proxies=trusted)
    token = (await owner_of(hall)).token
    for headers, expected in (
        (FORWARDED, seen),
        ({}, ("http", "127.0.0.1")),
        ({"X-Forwarded-Proto": "https"}, ("silent_proxy", "127.0.0.1")),
    ):
        status = await status_at(hall, token, headers)
        assert (status["way_in"], status["address"]) == expected
