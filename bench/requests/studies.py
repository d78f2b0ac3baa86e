"""The cases of studies, in the largest chapter and the longest line."""

import json
from random import Random
from typing import Any

from bench.requests.clients import Cases, Message
from bench.requests.largest import Largest
from playhall.games import load
from playhall.hall.studies.editing import CHANGES_A_SNAPSHOT
from playhall.hall.studies.limits import MOST

READERS = 100


def largest_chapter() -> tuple[Message, list[str]]:
    """A record with room for two more moves, and its main line. Its kings shuffle, so that no line ends."""
    game, rng, position = load("draughts"), Random(0), "W:WK46:BK1"
    shuffle = ["46-41", "1-6", "41-46", "6-1"]
    path = (shuffle * MOST["line"])[: MOST["line"] - 2]
    moves: list[dict[str, Any]] = []
    state, spare = game.start(position=position), MOST["moves"] - MOST["line"]
    for ply, move in enumerate(path):
        others = [each for each in game.legal(state, ply % 2) or () if each != move]
        tried = rng.sample(others, min(2, spare, len(others)))
        spare -= len(tried)
        variations = [[{"seat": ply % 2, "move": each, "comment": "An idea. " * 4}] for each in tried]
        moves.append({"seat": ply % 2, "move": move, "variations": variations})
        state = game.replay(state, ply % 2, move)
    return {"game": "draughts", "position": position, "moves": moves}, path


async def in_a_study(cases: Cases, hall: Largest) -> None:
    case, author, readers = cases.command, hall.owner, hall.idle[10 : 10 + READERS]
    record, path = largest_chapter()
    size = f"{MOST['moves']:,} moves"
    saved = json.loads(await cases.route("POST /api/studies", size, author.token, json.dumps(record).encode()))
    study = {"study": saved["study"]}
    chapter, full = study | {"chapter": saved["chapters"][0]}, f"{MOST['chapters']} chapters"
    rest = b'{"game": "oware", "moves": []}\n' * (MOST["chapters"] - 1)
    await cases.route(f"POST /api/studies/{saved['study']}/chapters", full, author.token, rest)
    await case(author, "change_study", full, access="public", **study)
    await case(author, "open_study", size, **chapter)
    for reader in readers:
        await reader.ask("open_study", **chapter)
    size += f", {len(readers)} readers"
    for n, move in enumerate(("41-46", "6-1")):
        path = [*path, move]
        await case(author, "edit_chapter", f"a move, {size}", key=f"a{n}", edit={"op": "add", "path": path}, **chapter)
    for n in range(CHANGES_A_SNAPSHOT):
        edit = {"op": "comment", "path": path, "comment": f"{n:02}".ljust(MOST["comment"], "é")}
        await case(author, "edit_chapter", f"a comment, {size}", key=f"c{n}", edit=edit, **chapter)
    await case(author, "show_chapter", size, path=path, **chapter)
    await case(author, "change_chapter", f"{full}, {len(readers)} readers", place=MOST["chapters"], **chapter)
    await cases.route(f"GET /api/studies/{saved['study']}/export?format=json", full, author.token)
    await case(readers[0], "copy_study", full, **study)
    await case(readers[0], "studies", shelf="public")
    await case(readers[0], "close_study")
    await case(author, "delete_chapter", size, **chapter)
    await case(author, "remove_study", **study)
    await case(author, "delete_study", full, **study)
