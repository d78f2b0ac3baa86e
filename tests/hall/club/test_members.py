import pytest

from playhall.hall.club.members import MOST_MEMBERS
from tests.hall.rig import PASSWORD

LEA = {"name": "Léa Dupont", "rating": 1850, "club": "Lyon", "federation_id": "00123"}


@pytest.fixture
def owner(rig):
    return rig.owner()


def new_cup(organiser):
    return organiser.ok("create_tournament", name="Cup", game="oware", format="swiss", real_boards=True)["tournament"]


def finished_cup(rig, owner, *entrants):
    """It has left memory."""
    cup = new_cup(owner)
    owner.ok("add_entrants", tournament=cup, entrants=[*entrants, {"name": "Visitor"}])
    owner.ok("organise", tournament=cup, action="finish")
    rig.restart()
    owner.come_back()
    return cup


def first_line(rig, cup):
    return rig.ask(lambda hall, now: hall.queries.tournament(cup, None, now)).standings[0]


def test_the_list_is_for_moderators_and_those_they_name(rig, owner):
    lea, ama = owner.ok("save_member", **LEA)["member"], rig.guest("Ama").account()
    cup = new_cup(ama)
    assert ama.ok("members")["members"] == []
    assert rig.ask(lambda hall, now: hall.queries.known_to_desk(cup, rig.caller(ama.token), now)) == ([], [])
    for entrant in {"member": lea}, {"new_member": True}:
        assert ama.refused("add_entrants", tournament=cup, entrants=[{"name": "L"} | entrant])[1] == "keepers_only"
    owner.ok("set_keeper", user=ama.id)
    rig.restart()
    ama.come_back()
    ama.ok("add_entrants", tournament=cup, entrants=[{"name": "L", "member": lea}, {"name": "Li", "new_member": True}])
    assert [each["name"] for each in ama.ok("members")["members"]] == ["Léa Dupont", "Li"]
    assert ama.ok("members", search="LEA 123")["total"] == 1
    assert ama.refused("add_entrants", tournament=cup, entrants=[{"name": "L", "member": lea}])[1] == "member_entered"
    assert ama.refused("set_keeper", user=owner.id)[1] == "moderators_only"


def test_an_account_is_linked_only_once_it_agrees(rig, owner):
    lea, account = owner.ok("save_member", **LEA)["member"], rig.guest("lea").account()
    assert account.refused("link_member", member=lea, user=account.id)[1] == "keepers_only"
    for _ in range(2):
        owner.ok("link_member", member=lea, user=account.id)
    assert account.ok("members")["own"]["user"] is None
    account.ok("link_member", member=lea, user=account.id)
    assert owner.ok("members")["members"][0]["user"]["id"] == account.id
    account.ok("link_member", member=lea)
    assert account.ok("members")["own"] is None


def test_merging_moves_past_entries_and_fills_in_details(rig, owner):
    kept, duplicate = (owner.ok("save_member", **each)["member"] for each in ({"name": "Lea Dupont"}, LEA))
    cup = finished_cup(rig, owner, LEA | {"member": duplicate})
    owner.ok("merge_members", member=kept, duplicate=duplicate)
    [member] = owner.ok("members")["members"]
    assert (member["name"], member["federation_id"], first_line(rig, cup).member) == ("Lea Dupont", "00123", kept)


def test_two_who_entered_one_tournament_are_not_merged(rig, owner):
    finished_cup(rig, owner, *[{"name": "Sam", "new_member": True}] * 2)
    one, other = (each["member"] for each in owner.ok("members")["members"])
    assert owner.refused("merge_members", member=one, duplicate=other)[1] == "entered_together"


@pytest.mark.parametrize("erase", [False, True])
def test_removal_keeps_past_entries_unless_they_are_erased(rig, owner, erase):
    lea = owner.ok("save_member", **LEA)["member"]
    cup = finished_cup(rig, owner, LEA | {"member": lea})
    owner.ok("remove_member", member=lea, erase=erase)
    assert (first_line(rig, cup).name, rig.rows("members")) == ("Anonymous" if erase else "Léa Dupont", [])


def test_deleting_a_linked_account_erases_the_member_everywhere(rig, owner):
    lea = owner.ok("save_member", **LEA)["member"]
    finished_cup(rig, owner, LEA | {"member": lea})
    owner.ok("add_entrants", tournament=new_cup(owner), entrants=[LEA | {"member": lea}])
    account = rig.guest("ld").account()
    for each in owner, account:
        each.ok("link_member", member=lea, user=account.id)
    assert "Dupont" in str(rig.dump())
    account.ok("delete_account", password=PASSWORD)
    assert not any(word in str(rig.dump()) for word in ("Dupont", "00123", lea))
    assert owner.ok("members")["total"] == 0


def test_the_list_has_a_limit(rig, owner):
    for first in range(0, MOST_MEMBERS, 125):
        cup, joining = new_cup(owner), [{"name": f"Member {first + n}", "new_member": True} for n in range(125)]
        owner.ok("add_entrants", tournament=cup, entrants=joining)
        owner.ok("organise", tournament=cup, action="finish")
    assert owner.refused("save_member", name="One more")[1] == "too_many_members"
    last = owner.ok("members", page=39)
    assert (len(last["members"]), last["more"], last["total"]) == (50, False, MOST_MEMBERS)
