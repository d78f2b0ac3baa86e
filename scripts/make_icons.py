"""Draws the home screen's icons from `web/icon.svg`, with Chromium: `python scripts/make_icons.py`."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

WEB = Path(__file__).parents[1] / "src" / "playhall" / "web"
BACKGROUND = "#a8431f"
# A phone cuts its own shape from those with a background, and spares only the middle 80% of a maskable one.
ICONS = (
    ("icon-192", 192, "none", 1.0),
    ("icon-512", 512, "none", 1.0),
    ("maskable-512", 512, BACKGROUND, 0.85),
    ("apple-180", 180, BACKGROUND, 1.0),
)

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    for name, size, background, scale in ICONS:
        style = f"body {{ margin: 0; background: {background} }} svg {{ display: block; scale: {scale} }}"
        page.set_viewport_size({"width": size, "height": size})
        page.set_content(f"<style>{style}</style>{(WEB / 'icon.svg').read_text('utf-8')}")
        page.screenshot(path=WEB / "icons" / f"{name}.png", omit_background=True)
