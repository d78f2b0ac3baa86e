"""A league that 0.1.0 stored, which kept its own dates, on the hall's deadline clock."""

import json
from contextlib import closing
from datetime import datetime
from sqlite3 import connect

import pytest

from playhall.store.folder import DATABASE_FILE
from tests.store.kept.questions import PASSWORD, SETTINGS, calendar_at
from tests.store.kept.test_kept import unpack

HOUR = 3600


def deadline(league):
    return datetime.fromisoformat(league["boards"][0]["due"]).timestamp()


@pytest.mark.parametrize(
    ("status", "hours_off", "hours_added"),
    [("running", 20, 0), ("running", 300, 300), ("paused", 20, 20), ("paused", 300, 300)],
)
async def test_a_long_outage_over_the_upgrade_is_added_and_so_is_any_pause(unstarted, status, hours_off, hours_added):
    kept = unpack("0.1.0", unstarted.data)
    leagues = (kept["answers"][f"/api/tournaments/{id} as Owner"] for id in kept["tournaments"])
    before = next(each for each in leagues if (each["format"], each["status"]) == ("league", "running"))
    id = before["tournament"]
    with closing(connect(unstarted.data / DATABASE_FILE)) as database, database:
        (head,) = database.execute("SELECT head FROM tournaments WHERE id = ?", [id]).fetchone()
        head = json.dumps(json.loads(head) | {"status": status})
        database.execute("UPDATE tournaments SET status = ?, head = ? WHERE id = ?", [status, head, id])

    with calendar_at({"at": kept["at"] + hours_off * HOUR * 1000}):
        hall = await unstarted.start(**SETTINGS)
    owner = await hall.guest("Owner", password=PASSWORD)
    await owner.request("organise", tournament=id, action="resume")
    _, after = await hall.get(f"/api/tournaments/{id}", owner.token)
    assert round((deadline(after) - deadline(before)) / HOUR) == hours_added
