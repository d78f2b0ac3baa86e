"""Whatever a release stored must open in every later one."""

import gzip
import json
from contextlib import closing
from functools import partial
from importlib.metadata import version
from sqlite3 import connect
from typing import get_args

import pytest

from playhall.client import Refused
from playhall.games import available, load
from playhall.hall.storage.entries import Entry
from playhall.protocol.archive import Search
from playhall.server.http.archive.search import find_page
from playhall.store import schema
from playhall.store.database import open_folder
from playhall.store.folder import DATABASE_FILE
from playhall.store.rows import hall_tables
from playhall.store.transfer import copy_folder
from tests.live import eventually
from tests.store.kept.questions import FOLDER, FORMATS, PASSWORD, SETTINGS, answers, as_far_as, calendar_at, next_move

VERSIONS = sorted(file.name.removesuffix(".json.gz") for file in FOLDER.glob("*.json.gz"))


def unpack(made_by, folder):
    folder.mkdir(exist_ok=True)
    (folder / DATABASE_FILE).write_bytes(gzip.decompress((FOLDER / f"{made_by}.sqlite3.gz").read_bytes()))
    return json.loads(gzip.decompress((FOLDER / f"{made_by}.json.gz").read_bytes()))


def seat_to_move(players, id):
    return next((match for player in players for match in player.matches if match.id == id and match.my_turn), None)


@pytest.mark.parametrize("made_by", VERSIONS)
async def test_a_kept_hall_says_what_it_said_and_plays_on(made_by, database_url, unstarted, caplog):
    kept = unpack(made_by, unstarted.data)
    if database_url:
        copy_folder(unstarted.data, database_url)
    with calendar_at(kept):
        hall = await unstarted.start(database=database_url, **SETTINGS)
    said = await answers(hall, kept)
    if made_by == "0.1.0":
        # It wrongly answered that these bots, which had no connection, were connected.
        for bot in "Robo", "Housebot":
            kept["answers"][f"/api/me/export as {bot}"]["tokens"][0]["connected"] = False
        # It gave no event for a tournament's matches.
        tournaments = [kept["answers"][f"/api/tournaments/{id} as Owner"] for id in kept["tournaments"]]
        events = {board.get("match"): each["name"] for each in tournaments for board in each["boards"]}
        for question, answer in kept["answers"].items():
            for match in answer["matches"] if question.startswith("/api/matches?") else ():
                match["event"] = match["event"] or events.get(match["match"])
    for question, answer in kept["answers"].items():
        assert as_far_as(answer, said[question]) == answer, question

    assert not said["settings"]["needs_set_up"]
    profile = said["profile"]
    assert (profile["bio"], profile["role"]) == ("Plays <b>oware</b>\nsince '98 🌱", "moderator")
    assert (profile["played"], profile["won"], profile["ratings"]["oware"]["played"]) == (2, 1, 2)
    friends = await (await hall.guest("Ama", password=PASSWORD)).friends()
    assert [each.user.name for each in friends.friends + friends.blocked] == ["Kofi 李", "Guest 1"]
    with pytest.raises(Refused, match="entry code"):
        await hall.guest("Newcomer")
    with pytest.raises(Refused, match="looks too much like"):
        await (await hall.guest("Ama", password=PASSWORD)).request("create_bot", name="R0b0")

    if lesson := kept.get("paused_lesson"):
        ends = [await (await hall.guest(None, card=card)).next_match() for card in lesson["cards"]]
        assert all(end.state.paused for end in ends)
        await (await hall.guest("Owner", password=PASSWORD)).run_lesson(lesson["class"], "resume")
        mover = await eventually(lambda: next((end for end in ends if end.my_turn), None))
        await mover.move(next_move(mover))
    for id, names in kept["live"].items():
        players = [await hall.guest(None, token=kept["tokens"][name]) for name in names]
        ends = [await player.next_match() for player in players]
        mover = next(end for end in ends if end.my_turn)
        await mover.move(next_move(mover))
        await mover.resign()
        assert (await hall.get(f"/api/matches/{id}", players[0].token))[1]["status"] == "over"
    for id, names in kept.get("slow", {}).items():
        players = [await hall.guest(None, token=kept["tokens"][name], slow=True) for name in names]
        mover = await eventually(partial(seat_to_move, players, id))
        await mover.move(next_move(mover))
        await mover.resign()
    assert not [each.getMessage() for each in caplog.records if each.levelname == "ERROR"]


def test_this_versions_hall_has_every_kind_of_data(tmp_path):
    """If this fails for something new, add it to `make.py` and run that."""
    unpack(version("playhall"), tmp_path)
    with closing(connect(tmp_path / DATABASE_FILE)) as database:

        def values(query):
            return {value for (value,) in database.execute(query)}

        for table in hall_tables(schema.metadata):
            for column in table.columns:
                assert values(f'SELECT {table.name}."{column.name}" FROM {table.name}') - {None}, column
        kinds = {entry.__struct_config__.tag for entry in get_args(Entry)}
        assert values("SELECT json_extract(value, '$[0]') FROM archive, json_each(entries)") == kinds
        assert values("SELECT json_extract(entry, '$[0]') FROM journal") == kinds - {"end", "import"}
        games = {id for id in available() if type(load(id)).__module__.startswith("playhall.")}
        assert values("SELECT game FROM archive") == games
        assert values("SELECT json_extract(entry, '$[1].game') FROM journal") - {None} == games
        for status in "running", "finished":
            heads = values(f"SELECT head FROM tournaments WHERE status = '{status}'")
            assert {json.loads(head)["terms"]["format"] for head in heads} == set(FORMATS)


def test_the_events_of_a_kept_hall_can_be_searched_for(tmp_path):
    unpack("0.1.0", tmp_path)
    with open_folder(tmp_path) as engine:
        matches = find_page(engine, Search(limit=100), None).matches
        events = {each.event for each in matches} - {None}
        assert {each.imported for each in matches if each.event} == {True, False}
        for event in events:
            found = {each.match for each in find_page(engine, Search(player=event, limit=100), None).matches}
            assert found >= {each.match for each in matches if each.event == event}
