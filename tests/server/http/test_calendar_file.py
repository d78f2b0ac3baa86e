from datetime import UTC, datetime, timedelta

import vobject
from aiohttp import ClientSession

NAME = 'Échecs; "dames", <b>awalé</b> \\ END:VEVENT ' + "é" * 15
START = (datetime.now(UTC) + timedelta(days=3)).replace(microsecond=0)


async def entries(live, path, reader=None):
    """As another library reads them, or else the status."""
    headers = {"Authorization": f"Bearer {reader.token}"} if reader else {}
    async with ClientSession() as http, http.get(f"{live.url}/api/tournaments/{path}", headers=headers) as response:
        if response.status != 200:
            return response.status
        assert response.content_type == "text/calendar"
        return vobject.readOne(await response.text(), validate=True).contents.get("vevent", [])


async def test_an_entry_has_its_name_time_length_and_link(live):
    arena = await (await live.guest("Ama")).create_tournament(NAME, "oware", "arena", minutes=45, starts_at=START)
    (entry,) = await entries(live, f"{arena.id}/calendar.ics")
    assert (entry.summary.value, entry.dtstart.value) == (NAME, START)
    assert entry.dtend.value == START + timedelta(minutes=45)
    assert entry.url.value.endswith(f"/#/tournament/{arena.id}")


async def test_the_halls_calendar_is_as_private_as_its_list(live):
    ama, kofi = await live.guest("Ama"), await live.guest("Kofi")
    await ama.create_tournament("Listed", "oware", "swiss", starts_at=START, listed=True)
    await ama.create_tournament("Unlisted", "oware", "swiss", starts_at=START - timedelta(days=1))
    untimed = await ama.create_tournament("Untimed", "oware", "swiss", listed=True)
    await ama.request("block", user=kofi.user.id)
    for reader, names in (None, ["Listed"]), (ama, ["Unlisted", "Listed"]), (kofi, []):
        assert [each.summary.value for each in await entries(live, "calendar.ics", reader)] == names
    assert await entries(live, f"{untimed.id}/calendar.ics") == 404
