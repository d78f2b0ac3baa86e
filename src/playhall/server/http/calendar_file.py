"""Tournaments as an iCalendar file (RFC 5545)."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from aiohttp import web
from icalendar import Calendar, Event

from playhall.hall.storage.dates import date
from playhall.hall.storage.tournaments import TournamentRow
from playhall.server.http.answers import download_headers

USUAL_MINUTES = 120
"""The length of an entry for a tournament that has no set length."""


def calendar_bytes(rows: Iterable[TournamentRow], hall_url: str) -> bytes:
    """Each week of a series is a tournament with its own link, so no entry repeats."""
    calendar = Calendar()
    calendar.add("prodid", "-//Playhall//Tournaments//EN")
    calendar.add("version", "2.0")
    for row in rows:
        start, link = date(row.settings.starts_at or row.created_at), f"{hall_url}/#/tournament/{row.id}"
        event = Event()
        event.add("uid", f"{row.id}@playhall")
        event.add("dtstamp", datetime.now(UTC))
        event.add("dtstart", start)
        event.add("dtend", start + timedelta(minutes=row.settings.minutes or USUAL_MINUTES))
        event.add("summary", row.settings.name)
        event.add("description", link)
        event.add("url", link)
        event.add("status", "CANCELLED" if row.status == "cancelled" else "CONFIRMED")
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def calendar_response(body: bytes) -> web.Response:
    headers = download_headers("calendar.ics")
    return web.Response(body=body, content_type="text/calendar", charset="utf-8", headers=headers)
