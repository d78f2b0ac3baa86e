import pytest

from playhall.games import load
from playhall.server.http import best_lines
from playhall.server.workers.analysis_jobs import LEAST_SEARCH_MS, Analyse
from playhall.server.workers.engine_process import EngineHandler
from playhall.server.workers.pool import WorkerPool
from playhall.server.workers.process import TimeLimit
from tests.hall.matches.test_slow_fair_play import LINE, after
from tests.server.http.test_review import MOVES, POSITION
from tests.server.http.test_slow_analysis import play


async def ask(live, person, query="", game="oware", **line):
    headers = {"Authorization": f"Bearer {person.token}"}
    async with live.http.post(f"{live.url}/api/games/{game}/analyse?{query}", json=line, headers=headers) as response:
        return await response.json()


@pytest.fixture
def searches(monkeypatch):
    """The time that each job was given."""
    given, run = [], WorkerPool.run

    async def noted(self, job, budget_ms, *more, **named):
        given.append(budget_ms)
        return await run(self, job, budget_ms, *more, **named)

    monkeypatch.setattr(WorkerPool, "run", noted)
    monkeypatch.setattr(best_lines, "STEPS_MS", (30, 60, 120))
    return given


@pytest.fixture
def two_kept(monkeypatch):
    monkeypatch.setattr(best_lines, "KEPT_ANSWERS", 2)


async def test_lines_are_for_the_first_seat_deepen_by_steps_and_are_kept_within_a_bound(two_kept, live, searches):
    ama, hanging = await live.guest("Ama"), {"game": "checkers", "position": POSITION, "moves": MOVES[:1]}
    [only] = (await ask(live, ama, **hanging))["lines"]
    assert only["moves"][0] == MOVES[1]
    assert only["chance"] > 0.5
    lines = (await ask(live, ama, "step=1", game="checkers", position="W:W21,22,29,30:B1"))["lines"]
    assert len({line["moves"][0] for line in lines}) == 3
    assert [line["chance"] for line in lines] == sorted(line["chance"] for line in lines)
    assert lines[0]["chance"] < 0.5
    deeper = await ask(live, ama, "step=1", **hanging)
    assert await ask(live, ama, **hanging) == deeper
    assert searches == [30, 60, 60]
    await ask(live, ama)
    await ask(live, ama, game="checkers", position="W:W21,22,29,30:B1")
    assert searches[3:] == [30, 30]


async def test_a_try_is_judged_as_a_review_would_and_bad_questions_are_refused(live):
    ama = await live.guest("Ama")
    verdicts = [await ask(live, ama, "judge=true", "checkers", position=POSITION, moves=MOVES[:n]) for n in (1, 2)]
    assert [each["mark"] for each in verdicts] == ["blunder", None]
    assert (await ask(live, ama, game="checkers", position="B:W18:B14", moves=["14x23"]))["lines"] == []
    for reason, question in {
        "nothing_to_judge": {"query": "judge=true"},
        "malformed": {"query": "step=3"},
        "no_analysis": {"game": "words"},
        "unknown_game": {"game": "chess"},
        "bad_setup": {"position": "nonsense"},
    }.items():
        assert (await ask(live, ama, **question))["reason"] == reason


async def test_a_live_match_closes_kept_answers_and_one_that_it_overtakes(live, monkeypatch):
    players = [await live.guest(name) for name in ("Ama", "Kofi")]
    assert (await ask(live, players[0]))["lines"]
    run = WorkerPool.run

    async def overtaken(*given, **named):
        await (await play(players, LINE[:1])).until(lambda state: state.ply == 1)
        return await run(*given, **named)

    monkeypatch.setattr(WorkerPool, "run", overtaken)
    assert (await ask(live, players[0], moves=["A"]))["reason"] == "playing_a_person"
    assert (await ask(live, players[0]))["reason"] == "playing_a_person"


async def test_a_slow_match_closes_its_position_and_the_variations_that_pass_through_it(live, searches):
    players = [await live.guest(name, slow=True) for name in ("Ama", "Kofi")]
    await play(players, LINE[:8], days=3)
    esi = await live.guest("Esi")
    for closed in {"moves": LINE[:8]}, {"position": after(8)}, {"moves": LINE}, {"query": "judge=true", "moves": LINE}:
        assert (await ask(live, esi, **closed))["level"]
        assert (await ask(live, players[0], **closed))["reason"] == "slow_position"
    assert (await ask(live, players[0], moves=[*LINE[:6], "C"]))["lines"]


async def test_a_line_stops_where_it_reaches_the_position_of_a_slow_match(live, searches):
    players = [await live.guest(name, slow=True) for name in ("Ama", "Kofi")]
    whole = (await ask(live, players[0]))["lines"][0]["moves"]
    assert len(whole) > 1
    await play(players, whole[:2], days=3)
    assert (await ask(live, players[0]))["lines"][0]["moves"] == whole[:1]


def test_a_search_that_is_cut_short_still_gives_three_lines_and_says_how_little_time_it_had():
    [found] = EngineHandler({})(Analyse("oware", load("oware").start(), 5), TimeLimit(0))
    assert (len(found.lines), found.allowed_ms) == (3, LEAST_SEARCH_MS)
