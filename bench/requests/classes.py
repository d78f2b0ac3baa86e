"""The cases of a teacher's commands, in the largest class."""

from datetime import UTC, datetime, timedelta
from itertools import product

from bench.requests.clients import Cases, Message, Visitor, guest
from bench.requests.largest import Largest, seated
from playhall.hall.classes.names import NAME_LENGTH
from playhall.hall.classes.word_lists import MOST_LISTS
from playhall.hall.homework.service import MOST_HOMEWORK
from playhall.protocol.homework import MOST_PUZZLES


async def word_lists(cases: Cases, teacher: Visitor, of_class: Message) -> None:
    words = ["".join(letters) * 10 for letters in product("abcdefghij", repeat=2)]
    text, size = "\n".join(f"{word}\t{'a clue ' * 28}" for word in words), f"{len(words)} words with long clues"
    await cases.command(teacher, "read_words", size, text=text, **of_class)
    for _ in range(MOST_LISTS - 1):
        await teacher.ask("save_words", name="An old week", text=text, **of_class)
    saved = await cases.command(teacher, "save_words", size, name="This week", text=text, **of_class)
    await cases.command(teacher, "word_lists", f"{MOST_LISTS} lists", list=saved["list"], **of_class)
    await cases.command(teacher, "delete_words", list=saved["list"], **of_class)


async def homework(cases: Cases, teacher: Visitor, pupils: list[Visitor], of_class: Message) -> None:
    size = f"{MOST_HOMEWORK} pieces of {MOST_PUZZLES} puzzles"
    due = {"due_at": (datetime.now(UTC) + timedelta(days=7)).isoformat()}
    drawn = await cases.command(teacher, "propose_puzzles", game="draughts", count=MOST_PUZZLES, **of_class)
    puzzles = [each["puzzle"] for each in drawn["puzzles"]]
    for _ in range(MOST_HOMEWORK - 1):
        await teacher.ask("set_homework", puzzles=puzzles, **due, **of_class)
    id = (await cases.command(teacher, "set_homework", size, puzzles=puzzles, **due, **of_class))["homework"]
    for pupil, puzzle in product(pupils[:5], puzzles):
        await pupil.ask("show_solution", puzzle=puzzle)
    await cases.command(pupils[0], "homework", size, **of_class)
    for route in "homework", "homework.csv":
        await cases.route(f"GET /api/classes/{of_class['class']}/{route}", size, teacher.token)
    await cases.command(teacher, "change_homework", size, homework=id, **due, **of_class)
    await cases.command(teacher, "delete_homework", size, homework=id, **of_class)


async def in_a_class(cases: Cases, hall: Largest) -> None:
    case, teacher, settings = cases.command, hall.owner, cases.hall.runtime.settings
    size, names = f"{settings.pupils_per_class} pupils", ["é" * NAME_LENGTH] * settings.pupils_per_class
    old: Message = {"class": (await case(teacher, "create_class", name="Last year"))["class"]}
    new: Message = {"class": (await teacher.ask("create_class", name="This year"))["class"]}
    await case(teacher, "follow_class", **old)
    await case(teacher, "add_pupils", size, names=names, **old)
    cards = (await case(teacher, "new_cards", size, **old))["pupils"]
    pupils = [Visitor(cases.hall) for _ in cards]
    for pupil, card in zip(pupils, cards, strict=True):
        await case(pupil, "hello", f"a card, {size}", protocol=1, card=card["card"])
    await word_lists(cases, teacher, old)
    await homework(cases, teacher, pupils, old)
    await case(teacher, "change_class", size, games=["oware"], **old)
    await case(teacher, "change_pupil", size, user=pupils[0].id, name="Sam", **old)
    await case(pupils[0], "merge_guest", token=(await guest(cases.hall, "Sam")).token)
    for first, second in zip(pupils[::2], pupils[1::2], strict=True):
        await first.ask("resign", match=(await seated(first, second)).match)
    await cases.route(f"GET /api/classes/{old['class']}/export", size, teacher.token)
    for route in "report", "report.csv":
        await cases.route(f"GET /api/classes/{old['class']}/{route}", size, teacher.token)
    await case(teacher, "move_pupils", size, users=[each.id for each in pupils], to=new["class"], **old)
    await case(teacher, "classes")
    await case(teacher, "erase_pupils", size, **new)
    await teacher.ask("add_pupils", names=names, **old)
    await case(teacher, "delete_class", size, **old)
    await case(teacher, "unfollow_class")
