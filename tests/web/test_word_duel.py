import re

import pytest

from tests.web.tab import expect
from tests.web.visitors import LAN_HOST
from tests.web.word_duel_tab import WordDuelTab, begin, meet

pytestmark = pytest.mark.asyncio(loop_scope="session")

PHONE = {"width": 360, "height": 640}
HEAR_ALL = """window.heard = [];
    window.WebSocket = class extends WebSocket {
        constructor(...given) { super(...given); this.addEventListener("message", ({data}) => heard.push(data)); }
    };"""
HOLD_TRAIN = """const {send} = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
        if (text.includes("train")) window.release = () => send.call(this, text);
        else send.call(this, text);
    };"""
NOTE_COPY = """document.addEventListener("copy", () => {
    const {value, selectionStart, selectionEnd} = document.activeElement;
    window.copied = value.slice(selectionStart, selectionEnd);
})"""


async def test_a_whole_duel_keeps_each_secret_until_the_end(visitors):
    visitors.url = visitors.url.replace("127.0.0.1", LAN_HOST)
    ama, kofi = await meet(visitors, script=HEAR_ALL)
    watcher = WordDuelTab(await visitors.tab(ama.page.url.partition("#")[2]))
    await watcher.tab.type_name(visitors.name("Efua"))
    await watcher.page.keyboard.press("Enter")

    for word, refusal in ("cat", "A secret has 5 to 8 letters."), ("zzzzz", "not in the word bank"):
        await ama.secret.fill(word)
        await ama.secret.press("Enter")
        await expect(ama.board).to_contain_text(refusal)
        await expect(ama.secret).to_have_value(word)
    await ama.tab.audit()
    await expect(ama.page).to_have_title(re.compile("^● Your turn"))
    await ama.pick("Banana")
    await expect(ama.page).not_to_have_title(re.compile("Your turn"))
    await expect(ama.board).to_contain_text("Your secret:banana")
    await expect(ama.tab.status).to_contain_text(f"Waiting for {kofi.tab.name}")
    await kofi.pick("plant")

    await expect(ama.field).to_be_focused()
    await ama.page.keyboard.type("tra")
    await kofi.tap("cabana")
    await expect(ama.rival.get_by_role("img")).to_have_accessible_name(
        "cabana: C absent, A right, B elsewhere, A right, N right, A right"
    )
    await ama.type("in")
    await expect(ama.guesses).to_have_text(["train"])
    await expect(ama.tab.spoken).to_contain_text("N elsewhere. 19 guesses left.")
    await expect(ama.keys.locator("[data-mark]")).to_have_count(5)
    await expect(ama.tab.button("A right")).to_be_visible()
    await expect(watcher.board.get_by_role("img", name="1 right, 2 elsewhere, 2 absent")).to_have_text("")
    await ama.tab.audit()

    await ama.type("plant")
    await expect(ama.tab.status).to_contain_text(f"Solved in 2 guessesWaiting for {kofi.tab.name} to finish.")
    await expect(kofi.tab.status).to_contain_text("found yours in 2 guesses")
    await kofi.tap("bandit")
    heard = await kofi.page.evaluate("heard.join()")
    assert "bandit" in heard
    assert "banana" not in heard.lower() + await kofi.page.content()
    await expect(kofi.tab.spoken).not_to_contain_text("Your turn")

    await kofi.tap("banana")
    await expect(ama.tab.status).to_have_text(f"You won{ama.tab.name} needed fewer guesses.")
    await expect(kofi.tab.status).to_contain_text(f"{ama.tab.name} won")
    await expect(kofi.sheets.locator(".secret")).to_have_text(["banana", "plant"])
    await expect(watcher.board).to_contain_text("trainplant")
    await ama.tab.audit()

    assert not await ama.page.evaluate("isSecureContext")
    await ama.page.evaluate(NOTE_COPY)
    await ama.tab.button("Copy the result").click()
    await expect(ama.tab.button("Copied")).to_be_visible()
    assert (await ama.page.evaluate("copied")).splitlines() == [
        "Word duel · Playhall",
        f"{ama.tab.name}: Solved in 2 guesses",
        f"{kofi.tab.name}: Solved in 3 guesses",
        "🟡⬜🟩⬜🟡",
        "🟩🟩🟩🟩🟩",
    ]

    await ama.tab.button("Rematch").click()
    await kofi.tab.button("Accept").click()
    await expect(ama.secret).to_be_focused()


async def test_a_phone_keeps_the_row_and_the_keyboard_in_view_through_twenty_guesses(visitors):
    ama, kofi = await begin(visitors, ["plant", "elephant"], viewport=PHONE, has_touch=True)
    for letter in "abcdefghijklmnopqrs":
        await ama.page.keyboard.insert_text(letter * 8)
        await ama.type("")
    await kofi.tab.button("Offer a draw").click()
    await expect(ama.note).to_have_text("1 guess left")
    for size in {"width": 640, "height": 360}, PHONE:
        await ama.page.set_viewport_size(size)
        for part in ama.row, ama.keys, ama.guesses.last, ama.tab.prompt, ama.page.locator(".near"):
            await expect(part).to_be_in_viewport(ratio=0.95)
        assert await ama.page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    await ama.tap("elephants")
    await expect(ama.tab.status).to_contain_text("Solved in 20 guesses")


async def test_a_refused_guess_stays_and_other_controls_keep_their_keys(visitors):
    ama, kofi = await begin(visitors, ["plant", "plant"], "words-strict")
    await ama.type("qq")
    await expect(ama.note).to_have_text("A guess needs 5 letters.")
    await ama.type("qqq")
    await kofi.type("train")
    await expect(ama.rival.get_by_role("img")).to_have_count(1)
    await expect(ama.note).to_contain_text("not in the dictionary")
    await expect(ama.row).to_have_text("qqqqq")

    await ama.tab.status.click()
    await ama.page.keyboard.press("Backspace")
    await expect(ama.row).to_have_text("qqqq")
    await ama.page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    await ama.page.keyboard.type("hi\n")
    await expect(ama.page.locator("body > textarea")).to_have_value("hi\n")
    await ama.tab.button("Resign").press("x")
    await ama.page.keyboard.press("Enter")
    await ama.page.get_by_role("dialog").get_by_role("heading").click()
    await ama.page.keyboard.type("x")
    await ama.page.keyboard.press("Escape")
    await expect(ama.row).to_have_text("qqqq")

    await ama.field.fill("")
    await ama.type("slant")
    for player in ama, kofi:
        await player.type("plant")
    await expect(ama.tab.status).to_contain_text("A tie")


async def test_a_guess_is_pending_until_the_hall_has_it(visitors):
    ama, _ = await begin(visitors, ["plant", "plant"], script=HOLD_TRAIN)
    await ama.page.keyboard.type("train\nsl")
    await expect(ama.board.get_by_role("img", name="Sending train")).to_be_visible()
    await expect(ama.guesses).to_have_count(0)
    await ama.page.evaluate("release()")
    await expect(ama.guesses).to_have_text(["train"])
    await expect(ama.row).to_have_text("sl")


async def test_an_opponent_who_leaves_can_be_claimed_against(visitors):
    ama, kofi = await begin(visitors, ["plant", "banana"])
    await kofi.page.close()
    await expect(ama.tab.prompt).to_contain_text("has not come back")
    await ama.tab.button("Claim the win").click()
    await expect(ama.tab.status).to_have_text(f"You won{kofi.tab.name} left the match.")
    await expect(ama.sheets.locator(".secret")).to_have_text(["banana", "plant"])
    await ama.page.locator(".actions .primary").click()
    await expect(ama.tab.button("Invite a friend")).to_be_visible()


async def test_a_solver_who_leaves_cannot_be_claimed_against(visitors):
    ama, kofi = await begin(visitors, ["plant", "banana"])
    await kofi.type("plant")
    await kofi.page.close()
    await expect(ama.page.locator(".far .detail")).to_have_text("Solved in 1 guess · away")
    await expect(ama.tab.prompt).to_be_hidden()


async def test_the_computer_duels_in_french_with_an_offered_secret(visitors):
    ama = WordDuelTab(await visitors.tab(locale="fr-FR"))
    await ama.tab.pick("game", "words")
    async with ama.tab.settings():
        await expect(ama.page.get_by_role("group", name="5 à 8 lettres simples")).to_be_visible()
    await ama.tab.button("Jouer contre l’ordinateur").click()
    await ama.tab.button("Choisir pour moi").click()
    await expect(ama.secret).to_have_value(re.compile("^[a-z]{5,8}$"))
    secret = await ama.secret.input_value()
    await ama.tab.button("Valider ce mot").click()
    await expect(ama.keys.locator("div").first).to_have_text("azertyuiop")
    await expect(ama.rival.locator(".secret")).to_have_text(secret)
    await expect(ama.rival.get_by_role("img").first).to_be_visible()
    await ama.tap("z" * await ama.row.locator(".letter").count())
    await expect(ama.note).to_have_text("19 essais restants")
    await ama.tab.button("Abandonner").click()
    await ama.page.get_by_role("dialog").get_by_role("button", name="Abandonner").click()
    await expect(ama.sheets.locator(".secret")).to_have_text([re.compile("^[a-z]{5,8}$"), secret])


async def test_both_duels_have_a_cover_and_illustrated_rules(visitors):
    tab = await visitors.tab()
    for game, first_row in ("words", "aeiou"), ("words-strict", "train"):
        await tab.pick("game", game)
        await expect(tab.tile.locator(".cover .word-diagram")).to_contain_text(first_row)
    for game, topic in ("words", "Any letters will do"), ("words-strict", "Real words only"):
        await tab.go(f"/rules/{game}")
        await expect(tab.page.get_by_role("heading", name=topic)).to_be_visible()
        await expect(tab.page.locator("figure:has(.letter)")).to_have_count(5)
        assert all(await tab.page.locator(".topic :is(h2, p, figcaption)").all_text_contents())
    await tab.audit()
