import pytest

from playhall.client import Client
from tests.web.accounts import PASSWORD, field, owner, sees
from tests.web.tab import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

PASTED = "Week 4 spellings\n1. couldn’t: I couldn’t sleep.\n2. café: We met at the café.\n3. of"
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
    { name: "Remote", lang: "en-GB", localService: false },
    { name: "Local", lang: "en-US", localService: true },
];
speechSynthesis.speak = ({ text, voice }) => spoken.push(`${voice.name}: ${text}`);
"""


async def test_a_pasted_list_is_dictated_marked_and_then_used_in_a_duel(visitors, own_hall):
    teacher = await owner(visitors, own_hall)
    async with Client(own_hall.url, name=teacher.name, password=PASSWORD) as client:
        year = await client.create_class("Year 3")
        (card,) = await client.add_pupils(year, ["Zoë"])
        await teacher.go(f"/class/{year}/words")
        await field(teacher.page, "Paste or type the words").fill(PASTED)
        await sees(teacher, "I ____ sleep.")
        await sees(teacher, "Line 1, “Week 4 spellings”: taken for a heading")
        await field(teacher.page, "Accents count").check()
        await teacher.audit()
        await teacher.button("Save the list").click()
        await sees(teacher, "3 words · Accents count")

        device = await visitors.device(viewport={"width": 360, "height": 640})
        await device.add_init_script(VOICES)
        pupil = await visitors.tab(f"/card/{card.card}", device)
        await expect(pupil.button("On my own")).to_be_visible()
        await teacher.go(f"/class/{year}/lesson")
        await teacher.page.locator(".lesson-choices summary").click()
        await teacher.pick("game", "spelling")
        await teacher.button("Pair 1 pupil").click()

        await sees(pupil, "I ____ sleep.")
        said = ["couldn't", "I couldn’t sleep.", "couldn't"]
        assert await pupil.page.evaluate("spoken") == [f"Local: {text}" for text in said]
        assert "couldn" not in await pupil.page.content()
        await expect(field(pupil.page, "Your spelling")).to_have_attribute("spellcheck", "false")
        await pupil.audit()
        for number, answer in enumerate(["couldn’t", "cafe", "of"], 1):
            await sees(pupil, f"Word {number} of 3")
            await field(pupil.page, "Your spelling").fill(answer)
            await pupil.page.keyboard.press("Enter")
        await expect(pupil.page.locator(".spelling-paper li")).to_have_text(["✓ couldn't", "✗ café cafe", "✓ of"])

        (listed,) = (await client.request("word_lists", **{"class": year}))["lists"]
        await client.request(
            "pair_class", game="words", words=listed["list"], pairs=[[card.user.id, client.user.id]], **{"class": year}
        )
        while (duel := await client.next_match()).info.game != "words":
            pass
        await duel.move("couldn't")
        await pupil.button("of").click()
        await pupil.button("Use this word").click()
        for key in [*"COULDN'T", "Enter"]:
            await pupil.button(key).click()
        await expect(pupil.status).to_contain_text("Solved")
