import asyncio
import threading
from contextlib import asynccontextmanager

from playhall.client import Client, Clock, run_bot
from tests.live import eventually


@asynccontextmanager
async def bot_of(live, maker, choose):
    async with Client(live.url, token=(await maker.create_bot("Robo")).token) as client:
        task = asyncio.create_task(run_bot(client, choose))
        yield client
        assert not task.done()
        task.cancel()
        await asyncio.wait([task])


async def against(person, bot, game, **settings):
    return await person.answer_to(await person.challenge(bot.user.id, game, **settings))


async def test_a_bot_plays_through_a_restart_declines_a_draw_and_accepts_a_rematch(live):
    ama, turns = await live.guest("Ama"), []

    def choose(turn):
        turns.append(turn)
        return turn.legal[0]

    async with bot_of(live, ama, choose) as bot:
        match = await against(ama, bot, "checkers", seat=0, clock=Clock(600, 4), position="B:W30,32:B1,3")
        await match.move("1-5")
        await match.until(lambda state: state.ply == 2)
        await live.stop()
        await live.start()
        await match.move("3-7")
        await match.until(lambda state: state.ply == 4)
        turn = turns[-1]
        assert (turn.seat, [each.move for each in turn.moves][::2]) == (1, ["1-5", "3-7"])
        assert turn.rules.position(turn.state) == turn.view["position"]
        assert 3 < turn.budget < 20 < turn.time_left <= 600

        seq = match.state.seq
        await match.offer("draw")
        await match.until(lambda state: state.seq > seq and not state.offers)
        await match.resign()
        await match.until(lambda state: state.outcome)
        await match.offer("rematch")
        again = await ama.next_match()
        assert (await again.until(lambda state: state.ply)).last.seat == 0 != again.seat


async def test_a_move_that_was_thought_of_before_a_take_back_is_not_played(live):
    ama, asked, go = await live.guest("Ama"), [], threading.Event()

    def choose(turn):
        asked.append(turn.moves[0].move)
        go.wait(60)
        return turn.moves[0].move.lower()

    async with bot_of(live, ama, choose) as bot:
        match = await against(ama, bot, "oware", seat=0)
        await match.move("A")
        await eventually(lambda: asked)
        await match.offer("takeback")
        await match.until(lambda state: state.ply == 0)
        await match.move("B")
        go.set()
        assert (await match.until(lambda state: state.ply == 2)).last.move == "b"


async def test_a_bot_gets_the_halls_own_words_and_resigns_after_an_illegal_move(unstarted, caplog):
    live = await unstarted.start({"words": ["élève"]})
    ama = await live.guest("Ama")

    def choose(turn):
        return turn.reference["secrets"][0] if turn.view["phase"] == "picking" else "no"

    async with bot_of(live, ama, choose) as bot:
        match = await against(ama, bot, "words", seat=0)
        await match.move("eleve")
        state = await match.until(lambda state: state.outcome)
    assert (state.outcome.winners, state.view["boards"][0]["secret"]) == ((0,), "élève")
    assert "played 'no': A guess needs 5 letters." in caplog.text


async def test_a_late_order_counts_for_the_next_round_of_swarm(live):
    ama, asked, go = await live.guest("Ama"), [], threading.Event()

    def choose(turn):
        asked.append(turn)
        go.wait(60)
        return "TARGET 3 4" if len(asked) == 1 else "TARGET 5 6"

    async with bot_of(live, ama, choose) as bot:
        match = await against(ama, bot, "swarm", seat=0, options={"round_ms": 250})
        await eventually(lambda: asked)
        await match.until(lambda state: state.view["round"] > asked[0].view["round"])
        go.set()
        await match.until(lambda state: state.view["targets"][1] == [5, 6])
    assert (asked[0].time_left, asked[0].legal, asked[0].state) == (0.25, None, None)


async def test_a_bot_claims_the_match_of_someone_who_has_left(unstarted):
    live = await unstarted.start(grace=0.05)
    async with bot_of(live, await live.guest("Ama"), lambda turn: turn.legal[0]) as bot:
        async with Client(live.url, name="Kofi") as kofi:
            his = await against(kofi, bot, "oware", seat=0)
            await his.move("A")
            await his.until(lambda state: state.ply == 2)
            [own] = bot.matches
        outcome = (await own.until(lambda state: state.outcome)).outcome
    assert (outcome.winners, outcome.reason) == ((1,), "left")


async def test_a_bot_comes_back_from_a_break_and_plays_an_arena_to_its_end(live):
    ama = await live.guest("Ama")
    arena = await ama.create_tournament("Night", "oware", "arena", clock=Clock(600, 0), minutes=30, bots=True)
    await ama.enter_tournament(arena.id)
    async with Client(live.url, token=(await ama.create_bot("Robo")).token) as bot:
        playing = asyncio.create_task(run_bot(bot, lambda turn: turn.legal[0], tournament=arena.id))
        await bot.until(lambda: bot.tournaments)
        await arena.start()
        await (await ama.next_match()).resign()
        await arena.leave()
        own, events = bot.tournaments[0], bot.events()
        await own.leave()
        async for event in events:
            if any(line.user == bot.user and line.status == "absent" for line in getattr(event, "standings", ())):
                break
        await own.until(lambda _: own.me.status == "in")
        await arena.organise("finish")
        await playing
        assert (own.me.rank, own.me.run, own.field_size) == (1, (2,), 2)
