from tests.live import eventually
from tests.needs import needs_module

pygame = needs_module("pygame")

from tests.desktop.checkers.seat import joined  # noqa: E402

OVER_THE_CHAT = (1100, 450)


async def owner_of(hall):
    owner = await hall.guest("Owner", password="correct horse", register=True)
    await owner.request("claim_hall", key=hall.owner_key)
    return owner


async def test_what_is_typed_is_sent_as_text_and_never_reaches_the_board(hall, sit):
    ama = sit(size=(1240, 640))
    await joined(hall, ama)
    ama.post(pygame.KEYDOWN, key=pygame.K_t, mod=pygame.KMOD_CTRL)
    ama.key("m", "space", "space", "return", "return")
    ama.type("éjà\xa0vu {{name}}\x00!")
    ama.key("backspace", "home")
    ama.type("D")
    ama.key("return")
    await ama.sees("Ama Déjà vu {{name}} ")
    assert (ama.entry.path, ama.window.sounds.muted) == ([], False)
    ama.key("escape", "return", "return")
    assert ama.entry.path


async def test_a_long_chat_scrolls_and_stays_where_it_is_read(hall, sit):
    ama = sit(size=(1240, 640))
    await joined(hall, ama)
    for text in "First", "w" * 300 + " Last":
        ama.press("chat")
        ama.type(text)
        ama.key("return")
    await ama.sees(" Last")
    assert "First" not in ama.shown
    ama.wheel(20, OVER_THE_CHAT)
    assert ("First" in ama.shown, "Last" in ama.shown, "…" in ama.shown) == (True, False, False)
    ama.key("page down", "page down")
    assert "Last" in ama.shown


async def test_a_refused_message_goes_back_in_the_field(hall, sit):
    await hall.stop()
    await hall.start(chat_length=5)
    ama = sit(size=(1240, 640))
    await joined(hall, ama)
    ama.press("chat")
    ama.type("Good luck")
    ama.key("return")
    await ama.sees("5 characters")
    assert ama.window.controls.drawn["chat"].field.text == "Good luck"


async def test_a_muted_player_only_reads_and_children_have_no_chat(hall, sit):
    owner, ama = await owner_of(hall), sit(size=(1240, 640))
    await joined(hall, ama)
    await owner.request("moderate", user=(await owner.profile("Ama")).user.id, action="mute")
    await ama.sees("A moderator has muted you.")
    assert "chat" not in ama.window.controls.drawn
    await owner.request("settings", children=True)
    await eventually(lambda: "chat" not in ama.shown)
    assert "No moves yet" in ama.shown
