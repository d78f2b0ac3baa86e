from io import BytesIO

import pytest

from playhall import records

MOVES = "1. 32-28 19-23 2. 28x19 14x23"


async def draughts(desk, **terms):
    """Émile has beaten Zoë with the first move."""
    names = [{"name": "Émile Dupont", "rating": 1900}, {"name": 'Zoë "Z" Roy', "rating": 1500}]
    cup = await desk.duel(*names, game="draughts", **terms)
    assert cup.boards[1].players == (1, 2)
    return cup, f"/api/tournaments/{cup.id}/boards/1/record"


async def games(desk, cup, by=None):
    file = await desk.get(f"/api/tournaments/{cup.id}/games", by)
    return list(records.read(BytesIO(file))) if file else []


async def test_a_record_is_attached_replaced_and_removed(desk):
    cup, route = await draughts(desk)
    first = (await desk.send("PUT", route, MOVES))[1]["match"]
    await cup.until(lambda state: cup.boards[1].record == first)
    shown = await desk.get(f"/api/matches/{first}")
    assert [each["name"] for each in shown["players"]] == ["Émile Dupont", 'Zoë "Z" Roy']
    assert (shown["outcome"]["winners"], shown["tournament"]) == ([0], cup.id)
    assert (await desk.send("GET", f"/api/matches/{first}/replay"))[0] == 200
    assert (await desk.send("PUT", route, MOVES))[1]["match"] == first
    second = (await desk.send("PUT", route, f'[White "DUPONT, E."] [Black "zoe"] {MOVES} 3. 37-32 2-0'))[1]["match"]
    assert [each["match"] for each in (await desk.get("/api/matches"))["matches"]] == [second]
    await desk.send("DELETE", route)
    await cup.until(lambda state: cup.boards[1].record is None)
    assert (await desk.get("/api/matches"))["matches"] == []
    log = (await desk.owner.request("tournament_log", tournament=cup.id))["entries"]
    assert [each["action"] for each in log[:3]] == ["remove_record", "attach_record", "attach_record"]


async def test_removing_the_match_from_the_archive_takes_it_off_its_board(desk):
    cup, route = await draughts(desk)
    match = (await desk.send("PUT", route, MOVES))[1]["match"]
    assert (await desk.send("DELETE", f"/api/matches/{match}"))[0] == 200
    assert "record" not in (await desk.get(f"/api/tournaments/{cup.id}"))["boards"][0]


async def test_a_record_that_does_not_fit_is_refused_and_nothing_is_stored(desk):
    cup, route = await draughts(desk)
    before = desk.live.dump()
    for text, reason in {
        "": "empty_file",
        "1. 11-15 23-19": "record_unreadable",
        '[South "Esi"] 1. E a *': "record_unreadable",
        '[White "Dupont"] *': "record_no_moves",
        '[FEN "W:W32:B19"] 1. 32-28': "record_other_start",
        f"{MOVES} 2-0\n\n{MOVES} 2-0": "record_several",
        f'[White "Roy"] [Black "Dupont"] {MOVES}': "record_other_players",
        f"{MOVES} 1-1": "record_other_result",
    }.items():
        assert (await desk.send("PUT", route, text))[1].get("reason") == reason, text
    assert desk.live.dump() == before
    await desk.win(cup, 1, forfeit=True)
    assert (await desk.send("PUT", route, MOVES))[1]["reason"] == "record_needs_result"


@pytest.mark.parametrize(("game", "moves"), [("draughts", MOVES), ("checkers", "1. 11-15 23-19"), ("oware", "1. E a")])
async def test_the_file_of_games_has_the_boards_players_and_its_corrected_result(desk, game, moves):
    cup = await desk.duel({"name": "Ama"}, {"name": "Kofi"}, game=game, name='The "Open"')
    route = f"/api/tournaments/{cup.id}/boards/1/record?anyway=1"
    tags = '[South "Yaw"] [Result "24-24"]' if game == "oware" else '[White "Yaw"] [Result "1/2-1/2"]'
    assert (await desk.send("PUT", route, f'[event "Other"] {tags} {moves}'))[0] == 200
    for entrant, winner in (1, "Ama"), (2, "Kofi"):
        await desk.win(cup, entrant)
        [record] = await games(desk, cup)
        assert {each.name for each in record.players} == {"Ama", "Kofi"}
        assert (record.game, [record.players[seat].name for seat in record.outcome.winners]) == (game, [winner])
        assert [record.tags[name] for name in ("Event", "Round", "Board")] == ['The "Open"', "1", "1"]


@pytest.mark.parametrize(("spectators", "seen"), [("anyone", 1), ("nobody", 0)])
async def test_the_file_holds_only_what_its_reader_may_watch(desk, spectators, seen):
    attached, route = await draughts(desk, spectators=spectators)
    match = (await desk.send("PUT", route, MOVES))[1]["match"]
    online = await desk.owner.create_tournament("Online", "oware", "round_robin", spectators=spectators)
    *players, onlooker = [await desk.live.guest(name) for name in ("Ama", "Kofi", "Onlooker")]
    for player in players:
        await player.enter_tournament(online.id)
    await online.start()
    ends = sorted([await player.next_match() for player in players], key=lambda end: end.seat)
    await ends[0].move("E")
    assert await games(desk, online, players[0]) == []
    await ends[1].until(lambda state: ends[1].my_turn)
    await ends[1].move("a")
    await ends[1].resign()
    assert [len(await games(desk, cup, onlooker)) for cup in (attached, online)] == [seen, seen]
    assert (await desk.send("GET", f"/api/matches/{match}", by=onlooker))[0] == (200 if seen else 404)
    [own], [_] = await games(desk, online, players[0]), await games(desk, attached)
    assert (own.tags["Event"], own.tags["Round"], own.tags["Board"], own.outcome.winners) == ("Online", "1", "1", (0,))


async def test_the_results_have_each_entrants_details_and_rounds(desk):
    entrants = [{"name": f"={name}", "rating": 2000 - n, "club": "+Lyon"} for n, name in enumerate("ABCDEF")]
    cup = await desk.owner.create_tournament("Cup", "oware", "swiss", real_boards=True, rounds=2)
    await desk.owner.request("add_entrants", tournament=cup.id, entrants=entrants)
    await desk.owner.request("request_bye", tournament=cup.id, entrant=6, round=1, worth="half")
    await cup.start()
    await cup.until(lambda state: cup.boards)
    await cup.decide(1, "first")
    await cup.decide(2, "second", forfeit=True)
    rows = {row["number"]: row for row in await desk.sheet(f"/api/tournaments/{cup.id}/results.csv")}
    boards = await desk.sheet(f"/api/tournaments/{cup.id}/boards.csv")
    seated = [rows[number] for each in boards for number in (each["first_number"], each["second_number"]) if number]
    assert [row["round_1_result"] for row in seated] == [
        "win",
        "loss",
        "forfeit_loss",
        "forfeit_win",
        "bye",
        "half_bye",
    ]
    assert (seated[0]["round_1_opponent"], seated[1]["round_1_seat"]) == (seated[1]["number"], "second")
    assert [rows["1"][key] for key in ("name", "club", "rating")] == ["'=A", "'+Lyon", "2000"]
    assert [(each["first"], each["reason"]) for each in boards[2:]] == [("'=E", "bye"), ("'=F", "requested")]
