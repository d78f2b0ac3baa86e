from tests.terminal.player import at_terminal


async def organiser(live):
    return await live.guest("Efua", password="correct horse", register=True)


async def test_entering_by_code_being_taken_to_the_board_and_winning(live, tmp_path):
    cup = await (await organiser(live)).create_tournament("[b]Winter cup", "words", "knockout", first_move=3600)
    kofi = await live.guest("Kofi")
    await kofi.enter_tournament(cup.id)
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.fill("code", f"{cup.state.code[:3]} {cup.state.code[3:]}\n")
        await ama.sees("[b]Winter cup", "Word duel · Knockout", "You are in", "▸Ama")
        await ama.press("escape")
        await ama.sees("[Standings] [b]Winter cup")
        await cup.start()
        await ama.sees("Pick a secret", "Make your first move within", "[Resign]")
        await (await kofi.next_match()).resign()
        await ama.sees("You won")
        assert "[Rematch]" not in ama.screen
        await ama.click("[Standings]")
        await ama.sees("Ama won. You came number 1 of 2.", "  1▸Ama                   1   1/0/0")


async def test_entering_a_league_from_the_list_being_ready_and_withdrawing(live, tmp_path):
    league = await (await organiser(live)).create_tournament("Season", "oware", "league", listed=True, double=True)
    his = await (await live.guest("Kofi")).enter_tournament(league.id)
    async with at_terminal(live.url, tmp_path, "Ama", "fr") as ama:
        for text in "[Tournois]", "Season", "[S’inscrire]":
            await ama.click(text)
        await ama.sees("▸Ama")
        await league.start()
        await his.until(lambda state: his.boards)
        await his.ready()
        await ama.sees("✓Kofi", "un adversaire est prêt")
        await ama.click("[Je peux jouer]")
        await ama.sees("Discussion des joueurs")
        await ama.press("escape")
        await ama.sees("[À votre table]")
        await ama.click("[Se retirer]")
        await ama.click("[Oui, me retirer]")
        await ama.sees("Ama (parti)")


async def test_making_an_arena_winning_in_it_and_taking_a_break(live, tmp_path):
    kofi = await live.guest("Kofi")
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        for text in "[Tournaments]", "[New arena]":
            await ama.click(text)
        await ama.sees("Minutes")
        await ama.choose("minutes", 30)
        await ama.fill("name", "Club night\n")
        await ama.sees("Oware · Arena", "Not begun")
        await ama.click("[Enter]")
        await ama.sees("▸Ama")
        arena = await kofi.enter_tournament((await kofi.list_tournaments()).tournaments[0].tournament)
        assert arena.state.terms.minutes == 30
        await ama.click("[Start]")
        await ama.sees("[Resign]")
        await (await kofi.next_match()).resign()
        await arena.leave()
        await ama.click("[Standings]")
        await ama.sees(" left. Your place: 1 of 2. Stand by", "  1▸Ama                          2   2")
        await ama.click("[Take a break]")
        await ama.sees("You are on a break", "2   2‖")
        await ama.click("[Play on]")
        await ama.sees("Stand by", "[Take a break]")
