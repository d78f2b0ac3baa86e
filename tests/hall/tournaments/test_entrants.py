from tests.hall.tournaments.contest import Contest


def desk(rig, *entrants, size=0):
    cup = Contest(rig, size, "swiss", rounds=3, real_boards=True)
    send(cup, "add_entrants", entrants=[{"name": each} if isinstance(each, str) else each for each in entrants])
    return cup


def send(cup, t, **fields):
    cup.organiser.ok(t, tournament=cup.id, **fields)
    return cup.wait()


def refusal(cup, t, **fields):
    return cup.organiser.refused(t, tournament=cup.id, **fields)[1]


def seeds(cup):
    return [line["entrant"] for line in sorted(cup.state["standings"], key=lambda line: line["seed"])]


def paired(cup):
    return {number for board in cup.round() if board.get("reason") != "missed" for number in board["players"] if number}


def test_details_come_through_a_restart(rig):
    details = {"name": "L" * 80, "rating": 1850, "club": "Lyon", "category": "U14", "federation_id": "00123"}
    assert details.items() <= desk(rig, details).restart().line(1).items()


def test_a_list_with_one_bad_line_adds_nobody(rig):
    cup = desk(rig, {"name": "Ama", "federation_id": "007"})
    for bad, reason in ({"name": "L" * 81}, "name_too_long"), ({"name": "Li", "federation_id": "7"}, "number_entered"):
        assert refusal(cup, "add_entrants", entrants=[{"name": "Kofi"}, bad]) == reason
    assert refusal(cup, "add_entrants", entrants=[{"name": "Kofi"}] * 128) == "tournament_full"


def test_namesakes_are_told_apart_by_club_or_number(rig):
    sams = [{"name": "Sam", "club": club} for club in ("Lyon", "Paris")]
    cup = desk(rig, *sams, *({"name": "Li", "federation_id": n} for n in ("01", "02")), "Yaw", "Yaw", "Ama")
    names = [line["name"] for line in cup.state["standings"]]
    assert names == ["Sam (Lyon)", "Sam (Paris)", "Li (01)", "Li (02)", "Yaw (#5)", "Yaw (#6)", "Ama"]
    assert cup.line(1)["entered_name"] == "Sam"
    assert cup.cannot("add", name="Ama") == "name_taken"


def test_seeds_follow_the_listed_ratings_as_edited_with_the_unrated_last(rig):
    cup = desk(rig, "Ama", {"name": "Kofi", "rating": 1200}, {"name": "Li", "rating": 1300}, "Yaw")
    send(cup, "edit_entrant", entrant=4, rating=1250).do("start")
    assert seeds(cup) == [3, 4, 2, 1]
    assert seeds(send(cup, "edit_entrant", entrant=1, rating=2000)) == [3, 4, 2, 1]


def test_an_edit_reseeds_until_round_one_is_paired(rig):
    cup = desk(rig, {"name": "Ama", "rating": 1300}, {"name": "Kofi", "rating": 1200})
    cup.organiser.ok("organise", tournament=cup.id, action="start")
    assert seeds(send(cup, "edit_entrant", entrant=2, rating=1400)) == [2, 1]


def test_check_in_leaves_people_out_only_if_it_is_in_use(rig):
    assert paired(desk(rig, "Ama", "Kofi", "Li").do("start")) == {1, 2, 3}


def test_someone_who_missed_the_check_in_comes_back_as_a_latecomer(rig):
    cup = send(desk(rig, "Ama", "Kofi", "Li"), "check_in", entrants=[1])
    assert cup.cannot("start") == "too_few_entrants"
    send(cup, "check_in", entrants=[3]).do("start").restart()
    assert (paired(cup), [line["name"] for line in cup.state["left_out"]]) == ({1, 3}, ["Kofi"])
    assert refusal(cup, "check_in", entrants=[2]) == "check_in_closed"
    send(cup, "bring_back", entrant=2).do("decide", board=cup.board_of(1)["board"], result="first").do("start", round=2)
    assert (paired(cup), cup.state["left_out"]) == ({1, 2, 3}, [])


def test_the_desk_brings_back_an_account_only_if_it_withdrew_it(rig):
    cup = desk(rig, "Ama", size=1)
    assert send(send(cup, "withdraw_entrant", entrant=1), "bring_back", entrant=1).line(1)["status"] == "in"
    assert refusal(cup, "edit_entrant", entrant=1, name="Rude") == "account_keeps_name"
    cup.players[1].ok("leave_tournament", tournament=cup.id)
    send(cup, "withdraw_entrant", entrant=1)
    assert refusal(cup, "bring_back", entrant=1) == "returns_by_choice"


def test_the_log_names_nobody(rig):
    cup = send(desk(rig, "Ama"), "edit_entrant", entrant=1, name="Amma", club="Lyon")
    entries = cup.organiser.ok("tournament_log", tournament=cup.id)["entries"]
    assert [(each["action"], each["details"]) for each in entries] == [
        ("edit_entrant", {"entrant": 1, "changed": ["club", "name"]}),
        ("add_entrants", {"entrants": [1]}),
    ]


def test_an_edit_redraws_the_draft_of_round_one(rig):
    cup = send(desk(rig, *({"name": f"P{n}", "rating": 2000 - n} for n in range(4))), "draft_round")
    send(cup, "edit_entrant", entrant=4, rating=2100).wait()
    assert {frozenset(board["players"]) for board in send(cup, "publish_round").round()} == {
        frozenset({4, 2}),
        frozenset({1, 3}),
    }
