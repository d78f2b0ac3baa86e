import pytest

from playhall.client import Refused
from playhall.server.http.club import rating_cache


async def ratings(desk):
    return {row["name"]: (row["rating"], row["played"]) for row in (await desk.get("/api/club/ratings"))["rows"]}


async def test_a_correction_corrects_the_ratings_of_later_games_too(desk):
    ama, kofi, esi = await desk.members(Ama=1800, Kofi=1600, Esi=None)
    first = await desk.duel(ama, kofi, rated=True)
    await desk.duel(esi, kofi, rated=True)
    before = await ratings(desk)
    assert before["Ama"][0] > 1800 > 1600 > before["Kofi"][0]
    await desk.win(first, 2)
    after = await ratings(desk)
    assert after["Ama"][0] < 1800
    assert after["Esi"][0] > before["Esi"][0]
    await desk.win(first, 1)
    assert await ratings(desk) == before
    assert (await desk.owner.request("leaderboard", game="oware"))["rows"] == []


async def test_only_games_played_between_members_of_a_rated_event_count(desk):
    ama, kofi = await desk.members(Ama=1800, Kofi=1600)
    assert await ratings(desk) == {}
    await desk.duel(ama, kofi)
    await desk.duel(ama, {"name": "Visitor"}, rated=True)
    await desk.duel(ama, kofi, rated=True, real_boards=False)
    cup = await desk.duel(ama, kofi, rated=True, forfeit=True)
    assert await ratings(desk) == {}
    await desk.win(cup, 1)
    await desk.duel(ama, kofi, rated=True, game="draughts")
    assert [played for _, played in (await ratings(desk)).values()] == [1, 1]
    assert (await desk.get("/api/club/ratings?game=draughts"))["games"] == ["oware", "draughts"]


async def test_the_ratings_are_worked_out_again_only_after_a_change(desk, monkeypatch):
    readings, read = [], rating_cache.read_ratings
    monkeypatch.setattr(rating_cache, "read_ratings", lambda *given: readings.append(1) or read(*given))
    ama, kofi = await desk.members(Ama=1800, Kofi=1600)
    await desk.duel(ama, kofi, rated=True)
    before = await ratings(desk)
    await desk.duel(kofi, ama)
    assert (await ratings(desk), len(readings)) == (before, 1)
    await desk.owner.request("save_member", **ama, rating=2000)
    assert (await ratings(desk))["Ama"][0] > 2000


async def test_merged_members_have_one_rating_and_a_removed_one_leaves_the_others_theirs(desk):
    ama, twin, kofi = await desk.members(Ama=1800, Twin=None, Kofi=1600)
    for each in ama, twin:
        await desk.duel(each, kofi, rated=True)
    await desk.owner.request("merge_members", member=ama["member"], duplicate=twin["member"])
    merged = await ratings(desk)
    assert {name: played for name, (_, played) in merged.items()} == {"Ama": 2, "Kofi": 2}
    await desk.owner.request("remove_member", member=ama["member"])
    assert await ratings(desk) == {"Kofi": merged["Kofi"]}


async def test_a_season_adds_up_real_boards_and_the_online_events_of_linked_accounts(desk):
    ama, kofi = await desk.members(Ama=None, **{"=Kofi": None})
    await desk.duel(ama, kofi, season="2025")
    await desk.duel(ama, kofi, season=" 2026 ", points="3-1-0")
    await desk.event([ama, kofi], season="2026")
    online = await desk.owner.create_tournament("Online", "oware", "round_robin")
    players = [await desk.live.guest(name, password="another long password", register=True) for name in ("K", "Other")]
    for asker in desk.owner, players[0]:
        await asker.request("link_member", member=kofi["member"], user=players[0].user.id)
    for player in players:
        await player.enter_tournament(online.id)
    await online.start()
    await online.until(lambda state: online.boards)
    await desk.win(online, 1)
    await online.until(lambda state: state.status == "finished")
    await desk.owner.request("change_tournament", tournament=online.id, season="2026")

    async def table(query=""):
        rows = (await desk.get(f"/api/club/seasons{query}"))["rows"]
        return [(row["rank"], row["name"], row["total"], row["scores"]) for row in rows]

    assert (await desk.get("/api/club/seasons"))["seasons"] == ["2026", "2025"]
    assert await table() == [(1, "=Kofi", 18, [8, 10]), (2, "Ama", 10, [10, None])]
    assert await table("?best=1") == [(1, "=Kofi", 10, [8, 10]), (1, "Ama", 10, [10, None])]
    assert await table("?season=2025&by=games") == [(1, "Ama", 1, [1]), (2, "=Kofi", 0, [0])]
    await online.organise("disqualify", entrant=1)
    assert await table() == [(1, "Ama", 10, [10, None]), (2, "=Kofi", 8, [8, None])]
    assert [*(await desk.sheet("/api/club/seasons.csv"))[1].values()] == ["2", "'=Kofi", "", "", "8", "8", ""]


@pytest.mark.parametrize("terms", [{"season": "2026"}, {"rated": True, "real_boards": True}])
async def test_only_a_keeper_makes_an_event_count_for_the_club(desk, terms):
    other = await desk.live.guest("Other", password="another long password", register=True)
    cup = await other.create_tournament("Mine", "oware", "swiss")
    asked = {"create_tournament": {"name": "Cup", "game": "oware", "format": "swiss"}}
    for command, fields in (asked | {"change_tournament": {"tournament": cup.id}}).items():
        with pytest.raises(Refused) as refusal:
            await other.request(command, **fields, **terms)
        assert refusal.value.reason == "club_event"
    await desk.owner.request("set_keeper", user=other.user.id)
    await other.request("change_tournament", tournament=cup.id, **terms)
    assert await desk.get("/api/club/ratings", other) == {"games": [], "game": None, "rows": []}
