import asyncio

import pytest

from playhall.engines.review import Judgement
from playhall.server.http.engine_help import ask_engine
from playhall.server.workers.compiled_engines import CompiledEngines

# White's 22-18 walks into a capture that nothing answers.
POSITION = "W:W22,29,30:B1,2,14"
MOVES = ["22-18", "14x23", "29-25"]


async def finished(live, names=("Ama", "Kofi"), **settings):
    ama, kofi = [await live.guest(name) for name in names]
    white = await ama.create("checkers", seat=1, position=POSITION, **settings)
    red = await kofi.join(invite=white.info.invite)
    for move, match in zip(MOVES, [white, red, white], strict=True):
        await match.until(lambda _, match=match: match.my_turn)
        await match.move(move)
    await red.resign()
    return white.id, ama, kofi


async def refusal(live, path, token):
    status, body = await live.get(path, token)
    return status, body.get("reason")


async def test_a_review_comes_in_pieces_and_then_whole_and_is_the_same_after_a_restart(live, monkeypatch):
    monkeypatch.setattr("playhall.server.http.review.PIECE_MS", 0)
    id, ama, _ = await finished(live)
    pieces = [(await live.get(f"/api/matches/{id}/review?start={start}", ama.token))[1] for start in range(4)]
    assert [(piece["total"], len(piece["moves"])) for piece in pieces] == [(3, 1), (3, 1), (3, 1), (3, 0)]
    moves = (await live.get(f"/api/matches/{id}/review", ama.token))[1]["moves"]
    assert moves == [move for piece in pieces for move in piece["moves"]]
    assert [(move["move"], move["mark"]) for move in moves] == list(zip(MOVES, ["blunder", None, None], strict=True))
    assert moves[0]["line"][0] == moves[0]["better"]
    await live.stop()
    await live.start()
    assert (await live.get(f"/api/matches/{id}/review", ama.token))[1]["moves"] == moves[:1]
    for start in "-1", "x":
        assert await refusal(live, f"/api/matches/{id}/review?start={start}", ama.token) == (400, "malformed")


async def test_a_stronger_engine_replaces_a_review_but_not_under_a_reader_who_is_half_way(live, monkeypatch):
    id, ama, _ = await finished(live)

    async def judge_one(runtime, job, level, budget_ms, background):
        return [Judgement(0, MOVES[job.start], 0.5, 0.5, job.level, None, None, ())]

    async def piece(start, strongest):
        monkeypatch.setattr(CompiledEngines, "use", lambda *_: strongest == 6)
        body = (await live.get(f"/api/matches/{id}/review?start={start}", ama.token))[1]
        return body["level"], [move["lead"] for move in body["moves"]]

    monkeypatch.setattr("playhall.server.http.review.ask_engine", judge_one)
    assert [await piece(start, 6 if start else 5) for start in range(3)] == [(5, [5])] * 3
    assert await piece(0, 6) == (6, [6])
    assert await piece(0, 5) == (5, [5])
    assert [await piece(start, 6) for start in range(3)] == [(6, [6])] * 3
    assert await piece(0, 5) == (6, [6, 6, 6])


async def test_a_hall_with_level_6_reviews_and_hints_with_it(strong_hall):
    id, ama, _ = await finished(strong_hall)
    review = (await strong_hall.get(f"/api/matches/{id}/review", ama.token))[1]
    first = review["moves"][0]
    assert (review["level"], first["mark"], first["line"][0]) == (6, "blunder", first["better"])
    match = await ama.create("checkers", seat=1, bot=1, position="W:W19,20,23,26,27:B1,4,5,11,12")
    hint = (await strong_hall.get(f"/api/matches/{match.id}/hint", ama.token))[1]
    assert hint["line"][:3] == ["19-16", "12x19", "23x16x7"]


async def test_there_is_no_review_for_someone_who_is_playing_a_person_or_hides_who_they_are(live):
    id, ama, kofi = await finished(live)
    path, match = f"/api/matches/{id}/review", await ama.create("checkers", position=POSITION)
    assert (await live.get(path, ama.token))[0] == 200
    await kofi.join(invite=match.info.invite)
    assert await refusal(live, path, ama.token) == (403, "playing_a_person")
    assert await refusal(live, path, None) == (401, "help_needs_name")
    assert await refusal(live, f"/api/matches/{match.id}/hint", ama.token) == (403, "no_hints")
    watcher = await live.guest("Esi")
    assert await refusal(live, f"/api/matches/{match.id}/review", watcher.token) == (403, "not_over")
    await match.resign()
    assert (await live.get(path, ama.token))[0] == 200


async def test_a_private_match_and_a_word_duel_have_no_review(live):
    id, ama, _ = await finished(live, spectators="nobody")
    assert await refusal(live, f"/api/matches/{id}/review", (await live.guest("Esi")).token) == (404, "unknown_match")
    duel = await ama.create("words", bot=1)
    await duel.resign()
    assert await refusal(live, f"/api/matches/{duel.id}/review", ama.token) == (400, "no_review")


async def test_one_person_has_two_requests_under_way_at_most(live, monkeypatch):
    id, ama, kofi = await finished(live)
    gate, run = asyncio.Event(), ask_engine

    async def held(*given, **named):
        await gate.wait()
        return await run(*given, **named)

    monkeypatch.setattr("playhall.server.http.review.ask_engine", held)
    path = f"/api/matches/{id}/review"
    asked = [asyncio.create_task(refusal(live, path, person.token)) for person in (ama, ama, ama, kofi)]
    assert await next(asyncio.as_completed(asked)) == (429, "engine_busy")
    gate.set()
    assert sorted(status for status, _ in await asyncio.gather(*asked)) == [200, 200, 200, 429]


@pytest.mark.parametrize(("game", "position"), [("checkers", "W:W20,K27:B28"), ("words", None)])
async def test_a_hint_is_a_move_that_can_be_played(live, game, position):
    ama = await live.guest("Ama")
    match = await ama.create(game, seat=1, bot=1, position=position)
    status, hint = await live.get(f"/api/matches/{match.id}/hint", ama.token)
    assert (status, hint["n"]) == (200, 0)
    assert hint["line"] == [hint["move"]]
    await match.move(hint["move"])
    if position:
        assert (await match.until(lambda state: state.outcome)).outcome.winners == (1,)
        assert await refusal(live, f"/api/matches/{match.id}/hint", ama.token) == (403, "match_over")


async def test_an_imported_game_is_reviewed_but_not_while_its_position_is_played_against_a_person(live):
    ama, kofi = await live.guest("Ama"), await live.guest("Kofi")
    pdn, headers = f'[GameType "21"]\n[FEN "{POSITION}"]\n\n1... 22-18 *', {"Authorization": f"Bearer {ama.token}"}
    async with live.http.post(f"{live.url}/api/import", data=pdn, headers=headers) as response:
        assert response.ok
    [row] = (await live.get("/api/matches?imported=true", ama.token))[1]["matches"]
    path = f"/api/matches/{row['match']}/review"
    assert (await live.get(path, ama.token))[1]["moves"][0]["mark"] == "blunder"
    await kofi.join(invite=(await ama.create("checkers", position=POSITION)).info.invite)
    assert await refusal(live, path, ama.token) == (403, "playing_a_person")
