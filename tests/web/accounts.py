"""Brings people into a hall through its own screens."""

import re

from tests.web.tab import expect

PASSWORD = "seeds in a row"


def field(within, label):
    return within.get_by_label(label, exact=True)


def dialog(tab):
    return tab.page.get_by_role("dialog")


async def confirm(tab, action):
    await dialog(tab).get_by_role("button", name=action, exact=True).click()


async def sees(tab, words):
    await expect(tab.page.locator("main, dialog").get_by_text(words).first).to_be_visible()


async def choose(tab, item):
    """Picks from the menu under one's name."""
    await tab.who.click()
    await tab.page.get_by_role("navigation", name="Your menu").get_by_text(item).click()


async def guest(visitors, name, **options):
    tab = await visitors.tab(**options)
    await tab.type_name(name)
    await tab.button("Enter").click()
    await expect(tab.who).to_have_text(name)
    return tab


async def sign_up(tab, name):
    """Fills in the form of a page that a stranger may not see."""
    await tab.page.get_by_label("I am new").check()
    await tab.type_name(name)
    await field(tab.page, "Choose a password").fill(PASSWORD)
    await tab.button("Make my account").click()
    await expect(tab.who).to_have_text(name)
    return tab


async def member(visitors, name, **options):
    """Leaves the tab on their account page."""
    return await sign_up(await visitors.tab("/account", **options), name)


async def sign_in(tab, name, password=PASSWORD):
    await tab.page.locator("header").get_by_role("button", name="Sign in").click()
    await field(dialog(tab), "Your name").fill(name)
    await field(dialog(tab), "Password").fill(password)
    await confirm(tab, "Sign in")


def owner_path(hall):
    return re.search(r"#(/owner/[\w-]+)", hall.output)[1]


async def owner(visitors, hall):
    """Claims a new hall, and leaves the tab on its settings."""
    visitors.url = hall.url
    tab = await sign_up(await visitors.tab(owner_path(hall)), "Nana")
    await tab.button("Skip the questions").click()
    await expect(tab.button("Save settings")).to_be_visible()
    return tab


async def user_id(tab):
    await tab.who.click()
    address = await tab.page.locator("header").get_by_role("link", name="My profile").get_attribute("href")
    await tab.page.keyboard.press("Escape")
    return int(address.rpartition("/")[2])


async def stored_token(tab, area="sessionStorage"):
    return await tab.page.evaluate(f"JSON.parse({area}.getItem('playhall.identity'))?.token")
