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


def _play(page: Page, seeds: Iterator[int]) -> float:
    """Place `PIECES` pieces in new matches, and return the bot's pieces a second.

    Each has a new seed: on the same pieces the coach would remember its answers.
    """
    left, placed, ms = PIECES, 0, 0
    while left:
        page.evaluate(ROUTE, f"#versus?bot=8&seed={next(seeds)}")
        page.get_by_test_id("start").click()
        while not (match := page.evaluate("stackade.snapshot()"))["over"] and left:
            left -= 1
            for action in dropper.plan(match["seats"][0]):
                page.keyboard.press(dropper.KEYS[action])
                page.wait_for_timeout(KEY_MS)
        placed, ms = placed + match["seats"][1]["pieces"], ms + match["time"]
    return 1000 * placed / ms


def measure() -> Iterator[Row]:
    paces: list[float] = []
    seeds = count(3)
    with open_page("#versus?bot=8") as page:

        def play() -> None:
            paces.append(_play(page, seeds))

        play()  # Until the browser has compiled the search's inner loops.
        yield from frame_rows("Versus", page, play)
        yield from key_rows("Versus", page, play)
    for name, pace in (("", paces[1]), (", CPU slowed 4x", paces[2])):
        yield Row(f"Versus: level 8's pieces a second{name}", pace, None, "", "3")
