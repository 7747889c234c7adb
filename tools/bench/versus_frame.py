"""A match against level 8 in the page: script time a frame, the bot's thinking included."""

from collections.abc import Iterator
from itertools import count

from playwright.sync_api import Page

from tools import dropper
from tools.bench import Row
from tools.bench._browser import ROUTE, frame_rows, key_rows, open_page

PIECES = 40
"""About 600 frames, so that p99 is more than the second worst of them."""
KEY_MS = 60


def _place(page: Page, seeds: Iterator[int]) -> tuple[int, int]:
    """Place a piece. Returns the pieces that the bot placed meanwhile, and the game time."""
    before = page.evaluate("stackade.snapshot()")
    if before["over"] or not before["time"]:
        # A new seed for each match: on the same pieces the coach would remember its answers.
        page.evaluate(ROUTE, f"#versus?bot=8&seed={next(seeds)}")
        page.get_by_test_id("start").click()
        before = page.evaluate("stackade.snapshot()")
    for action in dropper.plan(before["seats"][0]):
        page.keyboard.press(dropper.KEYS[action])
        page.wait_for_timeout(KEY_MS)
    after = page.evaluate("stackade.snapshot()")
    placed = after["seats"][1]["pieces"] - before["seats"][1]["pieces"]
    return placed, after["time"] - before["time"]


def measure() -> Iterator[Row]:
    paces: list[float] = []
    seeds = count(3)
    with open_page("#versus?bot=8") as page:

        def play() -> None:
            placed, ms = zip(*(_place(page, seeds) for _ in range(PIECES)), strict=True)
            paces.append(1000 * sum(placed) / sum(ms))

        play()  # Until the browser has compiled the search's inner loops.
        yield from frame_rows("Versus", page, play)
        yield from key_rows("Versus", page, play)
    for name, pace in (("", paces[1]), (", CPU slowed 4x", paces[2])):
        yield Row(f"Versus: level 8's pieces a second{name}", pace, None, "", "3")
