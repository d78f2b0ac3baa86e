"""Erasing pupils leaves none of their names in the hall's files."""

import logging
from random import Random

import pytest

from tests.hall.rig import PASSWORD


def invented_names(rng, count):
    """Of very different lengths, so that SQLite moves rows from page to page as they come, change and go."""
    return [f"Zoë{''.join(rng.choices('bcdfghjklm', k=rng.randint(12, 70)))}" for _ in range(count)]


def found_in(folder, names):
    """By the part that no folding of case or accents changes."""
    files = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
    return [name for name in names if any(name[3:15].encode() in data for data in files)]


async def ok(socket, t, **fields):
    reply = await socket.ask(t, **fields)
    assert reply["t"] == "ok", reply
    return reply


@pytest.mark.parametrize("seed", range(3))
async def test_no_name_is_left_in_the_data_folder_or_the_log(unstarted, caplog, seed):
    caplog.set_level(logging.DEBUG, "playhall")
    live, rng = await unstarted.start(commands_per_second=10_000), Random(seed)
    teacher = await live.socket("Ms Mensah")
    await ok(teacher, "register", password=PASSWORD)
    await ok(teacher, "claim_hall", key=live.owner_key)
    classes = [{"class": (await ok(teacher, "create_class", name=f"Year {n}"))["class"]} for n in range(8)]
    names, cards = {}, []
    for school_class in classes:
        for card in (await ok(teacher, "add_pupils", names=invented_names(rng, 30), **school_class))["pupils"]:
            names[card["user"]["id"]] = [card["name"]]
            cards.append((school_class, card))
    for school_class, card in rng.sample(cards, 60):
        names[card["user"]["id"]] += invented_names(rng, 1)
        await ok(teacher, "change_pupil", user=card["user"]["id"], name=names[card["user"]["id"]][-1], **school_class)
    pupil = await live.socket()
    await ok(pupil, "hello", protocol=1, card=cards[0][1]["card"], device=cards[0][1]["name"])
    await ok(pupil, "create", game="oware", bot=1)

    for school_class in classes[:-1]:
        own = [card["user"]["id"] for each, card in cards if each is school_class]
        for users in own[::2], own[1::2]:
            assert len(found_in(live.data, [names[id][-1] for id in users])) == len(users)
            await ok(teacher, "erase_pupils", users=users, **school_class)
            assert found_in(live.data, [name for id in users for name in names[id]]) == []
    await ok(teacher, "delete_class", **classes[-1])

    every_name = [name for own in names.values() for name in own]
    assert found_in(live.data, every_name) == []
    assert not [name for name in every_name if name[3:15] in caplog.text]
