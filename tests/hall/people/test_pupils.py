"""What a pupil may do, and whom they meet."""

import pytest

from playhall.hall.people.gateway_messages import GatewayHello, LookUp
from playhall.hall.people.pupil_commands import PupilCommands
from playhall.protocol import commands
from tests.hall.classes.school import School
from tests.hall.rig import PASSWORD


@pytest.fixture
def school():
    return School()


def play(first, second, game="oware", **settings):
    second.ok("join", invite=first.ok("create", game=game, seat=0, **settings)["invite"])
    return first.match


def lobby(visitor):
    page = visitor.ok("lobby")
    assert (page["user_count"], page["match_count"]) == (len(page["users"]), len(page["matches"]))
    return {each["id"] for each in page["users"]}, {each["match"] for each in page["matches"]}


@pytest.mark.parametrize(
    ("t", "fields"),
    [
        ("chat", {"text": "Hi"}),
        ("set_bio", {"bio": "Hi"}),
        ("set_name", {"name": "Zorro"}),
        ("delete_account", {}),
        ("register", {"password": PASSWORD}),
        ("change_password", {"old": "", "password": PASSWORD}),
        ("create_bot", {"name": "Robo"}),
        ("push_subscribe", {"endpoint": "", "p256dh": "", "auth": ""}),
        ("create_tournament", {"name": "Cup", "game": "oware", "format": "swiss"}),
        ("claim_hall", {"key": "guess"}),
    ],
)
def test_a_pupil_writes_no_free_text_and_cannot_change_their_account(school, t, fields):
    assert school.pupils[0].refused(t, **fields) == ("forbidden", "not_for_pupils")


def test_a_new_command_is_refused_to_pupils_and_a_move_is_not_even_looked_at():
    class Shout(commands.Command, tag="shout"):
        pass

    guarded = PupilCommands(None, None).guarded({Shout: print, commands.Move: print})
    assert guarded[commands.Move] is print
    assert guarded[Shout] is not print


@pytest.mark.parametrize("restart", [False, True])
def test_the_lobby_of_a_pupil_is_their_class(school, restart):
    rig, (amara, zoe, sam, priya) = school.rig, school.pupils
    ama, kofi = rig.table()
    own, table = play(amara, zoe), sam.ok("create", game="oware", open=True)["match"]
    if restart:
        rig.restart()
        for each in rig.visitors:
            each.come_back()
    pupils, hall = {each.id for each in school.pupils}, {ama.id, kofi.id, school.owner.id, school.teacher.id}
    assert lobby(priya) == (pupils | {school.teacher.id}, {own, table})
    assert lobby(ama) == lobby(school.owner) == (hall, {ama.match})
    assert lobby(school.teacher) == (pupils | hall, {own, table, ama.match})
    rig.wait(1)
    assert not [each for visitor in rig.visitors for each in visitor.events("lobby")]


def test_nobody_crosses_between_a_class_and_the_hall_until_the_teacher_says_so(school):
    pupil, outsider = school.pupils[0], school.rig.guest("Ama")
    for host, other in (pupil, outsider), (outsider, pupil):
        table = host.ok("create", game="oware", open=True)
        assert other.refused("join", code=table["code"])[1] == "unknown_code"
        assert other.refused("join", invite=table["invite"])[1] == "unknown_invite"
        assert other.refused("join", match=table["match"])[1] == "unknown_match"
        assert other.refused("watch", match=table["match"])[1] == "private_match"
        assert other.refused("challenge", user=host.id, game="oware")[1] == "unknown_user"
        assert other.ok("quick", game="oware")["match"] != table["match"]
        for each in host, other:
            each.do("resign")
    school.ok("change_class", meets_hall=True)
    assert outsider.id in lobby(pupil)[0]
    assert pupil.id in lobby(outsider)[0]
    assert pupil.ok("quick", game="oware")["match"] == outsider.ok("quick", game="oware")["match"]
    assert school.rig.record(pupil.match) is school.rig.record(pupil.match, school.owner) is None


def test_closing_the_class_again_ends_what_was_arranged_with_the_hall(school):
    rig, (amara, zoe, sam, _) = school.rig, school.pupils
    school.ok("change_class", meets_hall=True)
    (ama, _), yaw, esi = rig.table(), rig.guest("Yaw"), rig.guest("Esi")
    amara.ok("watch", match=ama.match)
    yaw.ok("challenge", user=zoe.id, game="oware")
    yaw.ok("friend", user=zoe.id)
    play(sam, esi)
    sam.do("resign")
    cup = yaw.ok("create_tournament", name="Cup", game="oware", format="swiss")["tournament"]
    zoe.ok("enter_tournament", tournament=cup)
    school.ok("change_class", meets_hall=False)
    rig.wait(1)
    assert yaw.events("tournament")[-1]["standings"] == []
    assert zoe.refused("follow_tournament", tournament=cup)[1] == "unknown_tournament"
    assert amara.events("watch_ended")
    assert yaw.events("challenge_closed")
    assert yaw.ok("friends")["friends"] == []
    assert esi.cannot("offer", kind="rematch")[1] == "opponent_gone"


def test_a_pupil_reads_no_chat_and_no_bio(school):
    pupil, outsider = school.pupils[0], school.rig.guest("Ama")
    school.ok("change_class", meets_hall=True)
    outsider.ok("set_bio", bio="Write to me")
    outsider.ok("chat", text="Write to me")
    pupil.ok("lobby")
    outsider.ok("chat", text="Write to me")
    play(pupil, outsider)
    outsider.do("chat", text="Write to me")
    pupil.ok("profile", user=outsider.id)
    pupil.ok("news")
    assert "Write to me" not in str(pupil.received)


def test_pupils_play_only_the_chosen_games(school):
    amara, zoe, sam, _ = school.pupils
    amara.ok("create", game="checkers")
    zoe.ok("challenge", user=sam.id, game="checkers")
    school.ok("change_class", games=["oware"])
    assert amara.state["outcome"]["reason"] == "cancelled"
    assert sam.events("challenge_closed")
    for t, fields in ("create", {}), ("quick", {}), ("challenge", {"user": zoe.id}):
        assert amara.refused(t, game="checkers", **fields)[1] == "game_not_chosen"
    assert school.teacher.refused("challenge", user=amara.id, game="checkers")[1] == "game_not_chosen"
    assert amara.refused("join", code=school.teacher.ok("create", game="checkers")["code"])[1] == "game_not_chosen"
    amara.ok("create", game="oware")


@pytest.mark.parametrize("rule", ["ask", "friends", "nobody"])
def test_a_teacher_cannot_be_shut_out(school, rule):
    amara, zoe, sam, _ = school.pupils
    assert amara.refused("block", user=school.teacher.id)[1] == "own_teacher"
    match = play(amara, zoe, spectators=rule)
    school.teacher.ok("watch", match=match)
    amara.do("set_spectators", spectators="nobody")
    assert not school.teacher.events("watch_ended")
    assert sam.refused("watch", match=match)[1] == "private_match"


def test_a_block_ends_when_its_subject_becomes_the_teacher(school):
    pupil, colleague = school.pupils[0], school.new_teacher("Mr Boateng")
    school.ok("change_class", meets_hall=True)
    pupil.ok("block", user=colleague.id)
    school.ok("change_class", add_teacher=colleague.id)
    assert pupil.me["blocked"] == []
    colleague.ok("challenge", user=pupil.id, game="oware")


@pytest.mark.parametrize("restart", [False, True])
def test_someone_who_is_no_longer_a_teacher_is_a_stranger(school, restart):
    match = play(*school.pupils[:2])
    cup = school.ok("create_tournament", name="Cup", game="oware", format="swiss")["tournament"]
    school.owner.ok("moderate", action="end_teacher", user=school.teacher.id)
    school.teacher.received.clear()
    school.pupils[2].ok("leave_tournament", tournament=cup)
    school.rig.wait(1)
    assert not school.teacher.events("tournament")
    if restart:
        school.rig.restart()
    assert school.rig.record(match, school.teacher) is None


def test_a_match_stays_with_its_class_after_a_move_or_an_erasure(school):
    rig, (amara, zoe, sam, _) = school.rig, school.pupils
    next_year, [newcomer] = school.new_class(school.teacher, "Year 4", ["Li"])
    match = play(amara, zoe)
    amara.move()
    zoe.do("resign")
    school.ok("move_pupils", users=[amara.id, zoe.id], to=next_year)
    rig.wait(600)
    assert rig.record(match, amara)
    assert rig.record(match, school.teacher)
    assert [rig.record(match, each) for each in (None, newcomer, sam, school.owner)] == [None] * 4
    for id in school.id, next_year:
        school.teacher.ok("delete_class", **{"class": id})
    rig.restart()
    assert [rig.record(match, each) for each in (None, school.teacher, school.owner)] == [None] * 3


def test_a_guess_that_is_no_word_is_read_only_by_its_author_and_their_teacher(school):
    rig, (amara, zoe, sam, _) = school.rig, school.pupils
    match = play(amara, zoe, "words", options={"classic": True})
    sam.ok("watch", match=match)
    amara.move("crane")
    zoe.move("slate")
    amara.move("xqzzy")
    amara.do("resign")
    for _ in "in memory", "in the archive":
        readers = [
            each for each in (amara, zoe, sam, school.teacher) if "XQZZY" in str(rig.record(match, each)).upper()
        ]
        assert readers == [amara, school.teacher]
        rig.wait(600)
    assert "XQZZY" not in str(zoe.received + sam.received).upper()


def test_a_pupil_who_meets_the_hall_watches_no_word_duel_of_strangers(school):
    school.ok("change_class", meets_hall=True)
    ama, _ = school.rig.table("words")
    assert school.pupils[0].refused("watch", match=ama.match)[1] == "private_match"


def test_a_leaderboard_has_only_those_whom_the_viewer_may_meet(school):
    (amara, zoe, *_), ama, kofi = school.pupils, *(school.rig.guest(name).account() for name in ("Ama", "Kofi"))
    for first, second in (amara, zoe), (ama, kofi):
        play(first, second, rated=True)
        first.move()
        second.move()
        second.do("resign")

    def ranked(viewer):
        return {each["user"]["id"] for each in viewer.ok("leaderboard", game="oware")["rows"]}

    assert (ranked(amara), ranked(ama)) == ({amara.id, zoe.id}, {ama.id, kofi.id})
    assert len(ranked(school.teacher)) == 4
    school.ok("change_class", meets_hall=True)
    assert ranked(amara) == ranked(ama) == ranked(school.teacher)


def test_a_moderator_cannot_make_a_way_into_a_class(school):
    moderator, pupil = school.rig.guest("Mod").account(), school.pupils[0]
    school.owner.ok("moderate", action="grant", user=moderator.id, role="moderator")
    for action in "rename", "free_name", "reset_password":
        given = {"action": action, "user": pupil.id, "new_name": "Sam", "password": PASSWORD}
        assert school.owner.refused("moderate", **given)[1] == "pupil_account"
    reset = {"action": "reset_password", "user": school.teacher.id, "password": PASSWORD}
    assert moderator.refused("moderate", **reset)[1] == "owner_only"
    moderator.ok("moderate", action="kick", user=pupil.id)


def test_a_classic_gateway_finds_no_pupil(school):
    guest = school.rig.stranger()
    school.rig.submit(guest.connection, GatewayHello(protocol=1, name="Ama"))
    for name, answer in (school.pupils[0].user["name"], "error"), (school.teacher.user["name"], "ok"):
        school.rig.submit(guest.connection, LookUp(id=1, name=name))
        assert guest.received[-1]["t"] == answer
