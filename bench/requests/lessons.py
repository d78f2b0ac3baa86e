"""The cases of a lesson, in the largest class with the longest history that pairing reads."""

import asyncio
from itertools import combinations, islice

from bench.requests.clients import Cases, Message, Visitor
from bench.requests.largest import Largest
from playhall.hall.lessons.history import MATCHES_REMEMBERED
from playhall.hall.lessons.pairing import MOST_KEPT_APART
from playhall.hall.lessons.wall import INTERVAL_MS


async def in_a_lesson(cases: Cases, hall: Largest) -> None:
    case, teacher, count = cases.command, hall.owner, cases.hall.runtime.settings.pupils_per_class
    size = f"{count} pupils"
    own: Message = {"class": (await teacher.ask("create_class", name="Lesson"))["class"]}
    pupils = []
    for card in (await teacher.ask("add_pupils", names=["Sam"] * count, **own))["pupils"]:
        pupils.append(pupil := Visitor(cases.hall))
        await pupil.ask("hello", protocol=1, card=card["card"])
    for first, second in islice(combinations(pupils[::2], 2), MOST_KEPT_APART):
        await case(teacher, "keep_apart", users=[first.id, second.id], **own)
    for _ in range(2 * MATCHES_REMEMBERED // count):
        await teacher.ask("pair_class", game="oware", **own)
        await teacher.ask("run_lesson", action="time_up", **own)
    await teacher.ask("follow_class", **own)
    await case(teacher, "propose_pairs", size, game="draughts", by="strength", **own)
    await case(teacher, "pair_class", size, game="draughts", by="strength", **own)
    async with cases.stopwatch.timing(f"the wall's update: {size}"):
        await asyncio.sleep(1.5 * INTERVAL_MS / 1000)
    for action in "pause", "resume", "time_up", "end":
        await case(teacher, "run_lesson", f"{action}, {size}", action=action, **own)
    await teacher.ask("delete_class", **own)
