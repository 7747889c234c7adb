"""Redraw the app's PNG icons, and the picture for link previews: `python -m tools.icons`."""

import json
from base64 import b64encode

from playwright.sync_api import sync_playwright

from game.registry import GAMES
from tools.chromium import launch_options
from tools.site import ROOT
from tools.site.runtime import FONT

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
        page.set_viewport_size({"width": 1200, "height": 630})
        page.set_content(_preview())
        page.evaluate("document.fonts.ready")
        page.screenshot(path=ICONS / "preview.png")


def _preview() -> str:
    """The name, over the pictures of Home's three cards."""
    web = ROOT / "game" / "web"
    sheets = [ROOT / "assets/css/tokens.css", *sorted(web.glob("*/*.css"))]
    font = b64encode((FONT / "files" / "inter-latin-wght-normal.woff2").read_bytes()).decode()
    style = f"""
        @font-face {{ font-family: Inter; font-weight: 800; src: url(data:;base64,{font}) }}
        body {{ display: grid; grid-template: 190px 360px / repeat(3, 1fr); gap: 0 28px }}
        html {{ padding: 0 48px; background: var(--bg); color: var(--ink) }}
        h1 {{ grid-column: 1 / -1; margin: auto; font: 800 96px Inter; letter-spacing: -.03em }}
        body > svg {{ width: 100%; height: 100%; border-radius: 32px; background: var(--stage) }}
    """
    pictures = "".join((web / name / "card.svg").read_text() for name in GAMES)
    rules = "".join(sheet.read_text() for sheet in sheets)
    return f"<style>{rules}{style}</style><h1>Stackade</h1>{pictures}"


if __name__ == "__main__":
    main()
