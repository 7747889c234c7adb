"""Blockfall in the page, on a crowded well: script time a frame, and frames from key to picture."""

from collections.abc import Iterator

from playwright.sync_api import Page

from game.blockfall.pieces import WIDTH
from tools import dropper
from tools.bench import Row
from tools.bench._browser import frame_rows, key_rows, open_page

CROWD = 110
"""Filled cells. With fewer, the player leaves a column open, and so builds the stack back up."""
PIECES = 40


def _place(page: Page) -> None:
    snapshot = page.evaluate("stackade.snapshot()")
    if snapshot["over"]:
        raise RuntimeError("the benchmark's game ended early")
    filled = sum(cell != "." for row in snapshot["board"] for cell in row)
    for action in dropper.plan(snapshot, WIDTH if filled >= CROWD else WIDTH - 1):
        page.keyboard.press(dropper.KEYS[action])
        page.evaluate("new Promise(requestAnimationFrame)")


def measure() -> Iterator[Row]:
    with open_page("#blockfall?mode=marathon&seed=3") as page:
        page.keyboard.press("Enter")

        def play() -> None:
            for _ in range(PIECES):
                _place(page)

        play()  # Fill the well.
        yield from frame_rows("Blockfall", page, play)
        yield from key_rows("Blockfall", page, play)
