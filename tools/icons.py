"""Redraw the app's PNG icons from assets/icons/icon.svg: `python -m tools.icons`."""

import json

from playwright.sync_api import sync_playwright

from tools.chromium import launch_options
from tools.site import ROOT

ICONS = ROOT / "assets" / "icons"
# Name, pixels, and for icons that the system crops to its own shape, the share that the art fills.
SIZES = [
    ("icon-180", 180, 1.0),
    ("icon-192", 192, None),
    ("icon-512", 512, None),
    ("maskable-512", 512, 0.8),
]


def main() -> None:
    art = (ICONS / "icon.svg").read_text()
    colour = json.loads((ROOT / "assets" / "manifest.json").read_text())["background_color"]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options(playwright)).new_page()
        for name, pixels, share in SIZES:
            page.set_viewport_size({"width": pixels, "height": pixels})
            body = f"margin: 0; background: {colour if share else 'none'}"
            svg = f"display: block; scale: {share or 1}"
            page.set_content(f"<style>body {{ {body} }} svg {{ {svg} }}</style>{art}")
            page.screenshot(path=ICONS / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
