import json

from playhall.server.workers.record_converter import MOST_GAMES

GAME = '[Black "Zoé Müller"]\n[White "Kofi"]\n\n1. 11-15 {usual} 23-19 (22-18 2. 15x22) *\n\n'


async def post(live, path, body):
    async with live.http.post(f"{live.url}/api/records/{path}", data=body) as response:
        text = await response.text()
        return response.status, json.loads(text) if response.content_type == "application/json" else text


async def test_a_stranger_reads_a_file_as_records_and_writes_one_back(live):
    _, read = await post(live, "read", (GAME + '[Black "Esi"]\n1. 11-15 23-20 2. 8-11').encode("cp1252"))
    whole, slipped = read["games"]
    assert (read["encoding"]["name"], read["more"]) == ("Windows-1252", False)
    assert (slipped["reason"], slipped["slip"]["move"], slipped["slip"]["rest"]) == ("illegal_move", "23-20", "2. 8-11")
    _, text = await post(live, "write?format=pdn", json.dumps(whole["record"]))
    assert '[Black "Zoé Müller"]' in text
    assert "1. 11-15 {usual} 23-19 (1... 22-18 2. 15x22) *" in text
    assert (await live.get("/api/matches"))[1]["matches"] == []

    many = GAME * (MOST_GAMES + 1)
    for query, indexes, more in ("", range(1, 201), True), ("first=201", [201], False), ("first=7&limit=1", [7], True):
        _, read = await post(live, f"read?{query}", many)
        assert ([game["index"] for game in read["games"]], read["more"]) == ([*indexes], more)

    for path, body, reason in (
        ("read", "", "empty_file"),
        ("read?first=0", GAME, "malformed"),
        ("read?game=chess", GAME, "unknown_game"),
        ("write?format=doc", GAME, "malformed"),
        ("write?format=ogn", GAME, "not_converted"),
        ("write?format=pdn", many, "not_converted"),
        ("write?format=pdn", '{"game": "checkers", "moves": [{"seat": 0, "move": "1-5"}]}', "not_converted"),
    ):
        status, refusal = await post(live, path, body)
        assert (status, refusal["reason"]) == (400, reason)
