from playhall.hall.storage.news import MOST_ITEMS
from playhall.store.schema import PERSONAL, metadata
from tests.hall.news.reading import items, other_device, unread
from tests.hall.rig import PASSWORD, Rig
from tests.hall.slow.players import DAY, begin, slow_guest


def test_devices_that_asked_share_new_items_and_what_is_read(ama, kofi):
    first, phone, silent = begin(ama, kofi), other_device(kofi), other_device(kofi)
    assert unread(kofi) == unread(phone) == ["match_began"]
    begin(ama, kofi, moves=1)
    for device in kofi, phone:
        assert [(each["item"]["kind"], each["unread"]) for each in device.events("news")] == [
            ("match_began", 2),
            ("moved", 3),
        ]
    phone.ok("read_news", subject=first)
    assert kofi.received[-1] == {"t": "news_read", "subject": first, "unread": 2}
    kofi.ok("read_news")
    assert phone.received[-1] == {"t": "news_read", "subject": None, "unread": 0}
    assert silent.events("news") == silent.events("news_read") == unread(silent) == []


def test_a_connection_without_slow_has_no_news(ama, kofi):
    match, plain = begin(ama, kofi), kofi.second_connection()
    assert items(plain) == []
    plain.ok("read_news")
    ama.play(match)
    assert plain.events("news") == []
    assert unread(kofi) == ["moved", "match_began"]


def test_a_subject_is_an_id(ama):
    for subject in "", "a\0b", "a\n", "x" * 65:
        assert ama.refused("read_news", subject=subject)[0] == "bad_request"


def test_the_oldest_items_make_way(rig, ama, kofi):
    kofi.ok("news")
    matches = []
    for _ in range(MOST_ITEMS // 2 + 2):
        matches.append(begin(ama, kofi))
        ama.ok("abort", match=matches[-1])
    assert kofi.events("news")[-1]["unread"] == MOST_ITEMS
    assert {subject for (subject,) in items(kofi, "subject")} == set(matches[2:])
    assert len(rig.rows("news")) == 2 * MOST_ITEMS


def test_items_are_kept_for_thirty_days(rig, ama, kofi):
    ama.ok("abort", match=begin(ama, kofi))
    rig.wait(29 * DAY)
    assert len(items(ama)) == 2
    rig.wait(2 * DAY)
    assert items(ama) == []
    match = begin(ama, kofi)
    assert {row.subject for row in rig.rows("news")} == {match}


def test_a_block_hides_words_and_offers_but_not_the_match(ama, kofi):
    match = begin(ama, kofi, moves=2)
    ama.ok("chat", match=match, text="Hi")
    assert unread(kofi) == ["wrote"]
    kofi.ok("block", user=ama.id)
    assert kofi.events("news_dropped")[-1]["unread"] == 0
    kofi.leave()
    ama.play(match)
    ama.ok("offer", match=match, kind="draw")
    ama.ok("chat", match=match, text="Hi again")
    kofi.come_back()
    assert items(kofi) == ["moved", "match_began"]


def test_the_news_of_hidden_words_is_hidden(rig, ama, kofi):
    owner = rig.owner()
    ama.ok("chat", match=begin(ama, kofi), text="Hi")
    owner.ok("moderate", action="mute", user=ama.id)
    assert "wrote" not in items(kofi)
    owner.ok("moderate", action="unmute", user=ama.id)
    assert "wrote" in items(kofi)
    owner.ok("settings", children=True)
    assert "wrote" not in items(kofi)


def test_deleting_an_account_erases_its_news_and_its_name(rig, ama, kofi):
    begin(ama, kofi, moves=2)
    ama.ok("delete_account", password=PASSWORD)
    assert {row.user_id for row in rig.rows("news")} == {kofi.id}
    assert items(kofi, "kind", "result")[0] == ("match_ended", "won")
    assert "Ama" not in str(kofi.ok("news"))


def test_both_databases_keep_and_export_a_persons_own_news(empty_engine):
    rig = Rig(engine=empty_engine)
    ama, kofi = slow_guest(rig, "Ama"), slow_guest(rig, "Kofi")
    match = begin(ama, kofi, moves=4)
    kofi.ok("read_news")
    ama.ok("resign", match=match)
    rig.restart()
    kofi.come_back()
    assert items(kofi, "kind", "read") == [("match_ended", False), ("moved", True), ("match_began", True)]
    with empty_engine.connect() as connection:
        exported = PERSONAL[metadata.tables["news"]].export(connection, kofi.id)["news"]
    assert [(each["kind"], each["user"], each.get("result")) for each in exported] == [
        ("match_began", ama.id, None),
        ("moved", ama.id, None),
        ("match_ended", ama.id, "won"),
    ]
