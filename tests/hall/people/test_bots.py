import pytest

from tests.hall.rig import PASSWORD, Rig


def bot_of(maker, name="Robo"):
    bot = maker.rig.stranger()
    bot.ok("hello", protocol=1, token=maker.ok("create_bot", name=name)["token"])
    return bot


def test_a_bot_is_a_separate_marked_account(rig):
    ama = rig.guest("Ama")
    bot = bot_of(ama)
    assert bot.user == {"id": ama.id + 1, "name": "Robo", "bot": True}
    assert ama.ok("lobby")["users"][1]["bot"]
    bot.leave()
    rig.restart(downtime=86_400)
    kofi = rig.guest("Kofi")
    profile = kofi.ok("profile", name="robo")
    assert (profile["account"], profile["maker"]) == (True, ama.user)
    assert kofi.refused("create_bot", name="ROBO") == ("name_taken", "name_taken")
    assert rig.stranger().refused("hello", protocol=1, name="Robo", password="") == ("unauthorized", "wrong_password")
    ama.come_back()
    assert ama.ok("bots")["bots"] == [{"user": bot.user, "online": False}]


def test_only_its_maker_renews_its_token_or_deletes_it(rig):
    ama, kofi = rig.guest("Ama"), rig.guest("Kofi")
    bot = bot_of(ama)
    for t in "bot_token", "delete_bot":
        assert kofi.refused(t, user=bot.id) == ("forbidden", "not_your_bot")
    assert bot.refused("create_bot", name="Junior") == ("forbidden", "people_only")
    token = ama.ok("bot_token", user=bot.id)["token"]
    assert bot.come_back()["reason"] == "unknown_token"
    bot.ok("hello", protocol=1, token=token)
    ama.ok("delete_bot", user=bot.id)
    assert (bot.events("signed_out")[-1]["reason"], ama.ok("bots")["bots"]) == ("deleted", [])


def test_a_token_is_connected_only_while_a_connection_uses_it(rig):
    token = rig.guest("Ama").ok("create_bot", name="Robo")["token"]

    def connected():
        caller = rig.caller(token)
        return [each.connected for each in rig.hall.queries.about(caller, token, rig.now)["tokens"]]

    assert connected() == [False]
    bot = rig.stranger()
    bot.ok("hello", protocol=1, token=token)
    assert connected() == [True]
    bot.leave()
    assert connected() == [False]


def test_bots_go_with_their_maker(rig):
    ama = rig.guest("Ama").account()
    bot = bot_of(ama)
    bot.leave()
    rig.restart()
    ama.come_back()
    ama.ok("delete_account", password=PASSWORD)
    assert bot.come_back()["reason"] == "unknown_token"


def test_a_bots_token_outlasts_shared_devices_and_no_guests(rig):
    owner = rig.owner()
    bot = bot_of(owner)
    owner.ok("settings", shared_devices=True, guests=False)
    bot.leave()
    rig.wait(3600)
    assert bot.come_back()["t"] == "ok"


@pytest.mark.parametrize("restart", [False, True])
def test_the_limits_on_bots_and_their_matches(restart):
    rig = Rig(bots_per_person=1, matches_per_bot=2)
    ama, kofi, esi = map(rig.guest, ("Ama", "Kofi", "Esi"))
    bot = bot_of(ama)
    challenges = [each.ok("challenge", user=bot.id, game="oware")["challenge"] for each in (ama, kofi, esi)]
    matches = [bot.ok("answer", challenge=challenge, accept=True)["match"] for challenge in challenges[:2]]
    assert esi.events("challenge_closed")[0]["reason"] == "declined"
    if restart:
        rig.restart()
        assert [each.come_back()["matches"] for each in (bot, ama, esi)] == [matches, matches[:1], []]
    assert ama.refused("create_bot", name="Other") == ("bad_request", "too_many_bots")
    assert esi.refused("challenge", user=bot.id, game="oware") == ("busy", "opponent_busy")
    ama.do("resign")
    esi.ok("challenge", user=bot.id, game="oware")
