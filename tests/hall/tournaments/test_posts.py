import pytest

from playhall.store.tables.posts import _export
from tests.hall.rig import PASSWORD
from tests.hall.tournaments.contest import Contest

SATURDAY, SUNDAY = "2027-01-16T15:00:00Z", "2027-01-17T15:00:00Z"


@pytest.fixture
def cup(rig):
    return Contest(rig, 4, "league", accounts=True, slow=True).do("start")


def notices(cup):
    return [each["text"] for each in cup.wait().state["notices"]]


def post(cup, text):
    cup.organiser.ok("post_notice", tournament=cup.id, text=text)


def news(player):
    return [(each["kind"], each["tournament_name"]) for each in player.ok("news")["items"][:-1]]


def pairing(cup):
    board = cup.boards[1]
    return {"tournament": cup.id, "board": 1}, *(cup.players[number] for number in board["players"])


def messages(reader, place):
    return [each["text"] for each in reader.ok("pairing_messages", **place)["messages"]]


def test_notices_are_news_outlast_a_restart_and_can_be_removed(cup):
    post(cup, "Lunch at one")
    post(cup, "Phones off")
    assert news(cup.players[1]) == [("notice_posted", "Cup")]
    assert notices(cup.restart()) == ["Phones off", "Lunch at one"]
    latest = {"tournament": cup.id, "notice": cup.state["notices"][0]["id"]}
    assert cup.players[1].refused("remove_notice", **latest)[1] == "organiser_only"
    cup.organiser.ok("remove_notice", **latest)
    assert cup.wait().organiser.refused("remove_notice", **latest)[1] == "unknown_notice"
    assert notices(cup.restart()) == ["Lunch at one"]


def test_the_noticeboards_limits(cup):
    for text, reason in (" ", "text_empty"), ("x" * 501, "text_too_long"), ("a\x1bb", "text_characters"):
        assert cup.organiser.refused("post_notice", tournament=cup.id, text=text)[1] == reason
    for number in range(10):
        post(cup, str(number))
    assert cup.wait().organiser.refused("post_notice", tournament=cup.id, text="More")[1] == "too_many_notices"


def test_a_mute_and_childrens_mode_hide_words_but_leave_times(rig, cup):
    owner, (place, ama, kofi) = rig.owner(), pairing(cup)
    post(cup, "Welcome")
    ama.ok("pairing_message", **place, text="Hello")
    owner.ok("moderate", action="mute", user=cup.organiser.id)
    assert notices(cup) == []
    assert cup.organiser.refused("post_notice", tournament=cup.id, text="Hi")[1] == "muted"
    owner.ok("moderate", action="unmute", user=cup.organiser.id)
    assert notices(cup) == ["Welcome"]
    owner.ok("settings", children=True)
    assert (notices(cup), messages(kofi, place)) == ([], [])
    assert cup.organiser.refused("post_notice", tournament=cup.id, text="Hi")[1] == "children"
    assert ama.refused("pairing_message", **place, text="Hi")[1] == "children"
    ama.ok("propose_time", **place, at=SATURDAY)
    owner.ok("post_notice", tournament=cup.id, text="Play nicely")
    assert notices(cup) == ["Play nicely"]


def test_only_the_two_and_the_arbiters_read_a_pairing(cup):
    place, ama, kofi = pairing(cup)
    other = next(each for each in cup.players.values() if each not in (ama, kofi))
    ama.ok("pairing_message", **place, text="Saturday?")
    cup.restart()
    assert messages(kofi, place) == messages(cup.organiser, place) == ["Saturday?"]
    assert (news(kofi), news(other)) == ([("pairing_message", "Cup")], [])
    assert other.refused("pairing_messages", **place)[1] == "organiser_only"
    assert other.refused("pairing_message", **place, text="Hi")[1] == "unknown_board"
    assert "Saturday?" not in str(other.received)


def test_a_flood_pushes_out_only_its_authors_messages(cup):
    place, ama, kofi = pairing(cup)
    ama.ok("pairing_message", **place, text="Saturday?")
    for number in range(30):
        kofi.ok("pairing_message", **place, text=str(number))
    assert messages(cup.organiser, place) == ["Saturday?", *map(str, range(5, 30))]


def test_a_block_hides_messages_and_their_news(cup):
    place, ama, kofi = pairing(cup)
    kofi.ok("block", user=ama.id)
    ama.ok("pairing_message", **place, text="Hello")
    assert (messages(kofi, place), news(kofi), messages(cup.organiser, place)) == ([], [], ["Hello"])


def test_the_other_player_accepts_the_time_that_they_saw(cup):
    place, ama, kofi = pairing(cup)
    assert ama.refused("propose_time", **place, at="2027-02-01T15:00:00Z")[1] == "after_deadline"
    ama.ok("propose_time", **place, at=SATURDAY)
    ama.ok("propose_time", **place, at=SUNDAY)
    assert ama.refused("accept_time", **place)[1] == "no_proposed_time"
    assert kofi.refused("accept_time", **place, at=SATURDAY)[1] == "time_changed"
    kofi.ok("accept_time", **place, at=SUNDAY)
    time = cup.restart().organiser.ok("pairing_messages", **place)["time"]
    assert (time["at"], time["by"]["id"], time["accepted"]) == (SUNDAY, ama.id, True)
    assert (news(ama), news(kofi)) == ([("time_accepted", "Cup")], [("time_proposed", "Cup")])


def test_a_pairings_news_is_marked_as_read_by_its_subject(cup):
    place, ama, kofi = pairing(cup)
    ama.ok("propose_time", **place, at=SATURDAY)
    kofi.ok("read_news", subject=kofi.ok("news")["items"][0]["subject"])
    assert {each["kind"] for each in kofi.ok("news")["items"] if each["read"]} == {"time_proposed"}


def test_what_someone_wrote_is_in_their_export_and_goes_with_them(rig, cup):
    place, ama, kofi = pairing(cup)
    ama.ok("pairing_message", **place, text="Hello")
    ama.ok("propose_time", **place, at=SATURDAY)
    with rig.engine.connect() as connection:
        assert [each.get("text") for each in _export(connection, ama.id)["tournament_posts"]] == ["Hello", None]
    ama.ok("delete_account", password=PASSWORD)
    reply = kofi.ok("pairing_messages", **place)
    assert (reply["messages"], reply["time"], rig.rows("posts")) == ([], None, [])
