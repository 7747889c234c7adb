"""A match against level 8 in the page: script time a frame, the bot's thinking included."""

from collections.abc import Iterator

from playwright.sync_api import Page

from tools import dropper
from tools.bench import Row
from tools.bench._browser import frame_rows, key_rows, open_page

PIECES = 16
FRAMES_A_KEY = 3


def _place(page: Page) -> int:
    """Place a piece, in a new match if the last is over. Returns the pieces that the bot placed."""
    if page.evaluate("stackade.snapshot().over"):
        page.keyboard.press("Enter")
    yours, theirs = page.evaluate("stackade.snapshot().seats")
    for action in dropper.plan(yours):
        page.keyboard.press(dropper.KEYS[action])
        for _ in range(FRAMES_A_KEY):
            page.evaluate("new Promise(requestAnimationFrame)")
    return int(page.evaluate("stackade.snapshot().seats[1].pieces") - theirs["pieces"])


def measure() -> Iterator[Row]:
    paces: list[float] = []
    with open_page("#versus?bot=8&seed=3") as page:
        page.keyboard.press("Enter")

        def play() -> None:
            began = page.evaluate("performance.now()")
            placed = sum(_place(page) for _ in range(PIECES))
            paces.append(1000 * placed / (page.evaluate("performance.now()") - began))

        play()  # Until the browser has compiled the search's inner loops.
        yield from frame_rows("Versus", page, play)
        yield from key_rows("Versus", page, play)
    for name, pace in (("", paces[1]), (", CPU slowed 4x", paces[2])):
        yield Row(f"Versus: level 8's pieces a second{name}", pace, None, "", "3")
