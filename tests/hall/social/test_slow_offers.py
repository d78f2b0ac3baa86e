from playhall.hall.social import slow_offers
from tests.hall.social.slow_visitors import again, arrive, let_sleep, slow_match


def offer(host, **settings):
    return host.ok("create", game="oware", days=3, open=True, seat=0, **settings)["match"]


def listed(viewer, page=0):
    return [each["match"] for each in viewer.ok("lobby", page=page)["matches"]]


def test_an_offer_is_listed_while_it_sleeps_and_its_host_is_away_until_it_is_taken(rig):
    ama = arrive(rig, "Ama")
    id = offer(ama)
    ama.ok("create", game="oware", days=3)
    ama.leave()
    rig.restart()
    kofi, esi = arrive(rig, "Kofi"), arrive(rig, "Esi")
    [row] = esi.ok("lobby")["matches"]
    assert (row["match"], row["days"], row["status"], row["players"]) == (id, 3, "waiting", [ama.user, None])
    assert not rig.hall.queries.is_in_memory(id)
    kofi.ok("join", match=id)
    rig.wait(1)
    assert [(each["matches"], each["match_count"]) for each in esi.events("lobby")] == [([], 0)]


def test_offers_come_between_live_tables_and_matches_and_only_for_those_who_ask(rig):
    playing, ama = rig.table(names=("Yaw", "Abena"))[0].match, arrive(rig, "Ama")
    slow_match(rig, names=("Esi", "Kofi"))
    plain, table = ama.second_connection(), rig.guest("Kwame").ok("create", game="oware", open=True)["match"]
    assert listed(ama) == listed(plain) == [table, playing]
    id = offer(ama)
    rig.wait(1)
    assert [each["match"] for each in ama.events("lobby")[-1]["matches"]] == [table, id, playing]
    assert (plain.events("lobby"), plain.ok("lobby")["match_count"]) == ([], 2)
    assert rig.hall.queries.lobby().match_count == 2


def test_an_offer_leaves_the_list_when_withdrawn_expired_or_its_host_is_banned(rig):
    ama, kofi, esi = (arrive(rig, name) for name in ("Ama", "Kofi", "Esi"))
    withdrawn, _, expiring = offer(ama), offer(kofi), offer(ama)
    let_sleep(rig, withdrawn)
    ama.ok("abort", match=withdrawn)
    rig.owner().ok("moderate", action="ban", user=kofi.id)
    assert listed(esi) == [expiring]
    esi.ok("leave_lobby")
    rig.wait(15 * 86_400)
    assert listed(esi) == []


def test_a_block_hides_offers_both_ways_except_from_a_childrens_moderator(rig):
    owner, ama, esi = again(rig.owner()), arrive(rig, "Ama"), arrive(rig, "Esi")
    owners, amas = offer(owner), offer(ama)
    ama.ok("block", user=owner.id)
    assert [listed(each) for each in (owner, ama, esi)] == [[owners], [amas], [amas, owners]]
    owner.ok("settings", children=True)
    assert [listed(each) for each in (owner, ama)] == [[amas, owners], [amas]]


def test_a_rated_offer_is_shown_as_unrated_to_its_hosts_bot(rig):
    ama = arrive(rig, "Ama").account()
    bot = arrive(rig, token=ama.ok("create_bot", name="Robo")["token"])
    offer(ama, rated=True)
    assert [each.ok("lobby")["matches"][0]["rated"] for each in (ama, bot, arrive(rig, "Esi"))] == [True, False, True]


def test_many_offers_from_one_host_crowd_out_nobody(rig, monkeypatch):
    monkeypatch.setattr(slow_offers, "MOST_LISTED", 3)
    early, flooder = offer(arrive(rig, "Ama")), arrive(rig, "Kofi")
    flood = [offer(flooder) for _ in range(5)]
    assert listed(flooder) == [flood[-1], early, flood[-2]]
