from tests.hall.news.reading import alerts, items, other_device
from tests.hall.tournaments.contest import Contest


def test_a_round_is_news_to_those_who_play_in_it(rig):
    cup = Contest(rig, 3, "swiss", rounds=2)
    heard = alerts(rig)
    cup.do("start")
    paired = next(board["players"] for board in cup.round() if None not in board["players"])
    assert sorted((user, alert.tournament_name, alert.round, alert.path) for user, alert in heard) == [
        (cup.players[number].id, "Cup", 1, f"/tournament/{cup.id}") for number in sorted(paired)
    ]
    for number, player in cup.players.items():
        told = items(other_device(player), "kind", "subject", "tournament_name", "round")
        assert told == ([("round_began", cup.id, "Cup", 1)] if number in paired else [])
    assert "Cup" not in str(rig.rows("news"))
