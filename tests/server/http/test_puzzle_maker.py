BEFORE = "W:W21,23,24,25,26,27,28,30,31,32:B1,2,3,4,6,7,8,12,14,15"


async def test_a_teacher_gets_a_puzzle_or_the_reason_for_none_but_not_while_playing(live):
    teacher = await live.guest("Ms Mensah", password="seeds in a row", register=True)
    await teacher.request("claim_hall", key=live.owner_key)

    async def make(**line):
        headers = {"Authorization": f"Bearer {teacher.token}"}
        async with live.http.post(f"{live.url}/api/games/checkers/puzzles", json=line, headers=headers) as response:
            return await response.json()

    made = await make(position=BEFORE, moves=["23-18"])
    assert made["solution"] == ["15x22x29"]
    posed = await teacher.request("open_puzzle", puzzle=made["puzzle"])
    assert (posed["position"], posed["steps"][-1]["move"]) == (BEFORE, "23-18")
    assert (await make(position="B:W18,27:B14"))["reason"] == "puzzle_forced"
    assert (await make(position="B:W18,27:B14", moves=["14x23x32"]))["reason"] == "puzzle_over"

    match = await teacher.create("oware")
    await (await live.guest("Kofi")).join(invite=match.info.invite)
    assert (await make(position=BEFORE, moves=["23-18"]))["reason"] == "playing_a_person"
