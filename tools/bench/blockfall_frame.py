"""Blockfall in the page, on a crowded well: script time a frame, and frames from key to picture."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from game.blockfall.pieces import WIDTH
from tools import dropper
from tools.bench import Row, percentile
from tools.bench._browser import FRAME_MS, frame_rows, open_page

CROWD = 110
"""Filled cells. With fewer, the player leaves a column open, and so builds the stack back up."""
PIECES = 40

# A callback asked for after the page has handled a key runs last in the very next frame.
KEY_TIMER = """() => {
    window.keys = [];
    const board = document.querySelector("[data-testid=stage] .board");
    const picture = () => [...board.querySelectorAll(".blocks")].map((g) => g.outerHTML).join();
    let before, start;
    addEventListener("keydown", () => { before = picture(); start = performance.now(); }, true);
    addEventListener("keydown", () => {
        const script = performance.now() - start, shown = before;
        requestAnimationFrame(() => keys.push({ script, drawn: picture() !== shown }));
    });
}"""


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
        page.evaluate(KEY_TIMER)
        play()
        keys = page.evaluate("keys")
    late = sum(not key["drawn"] for key in keys)
    yield Row(f"Blockfall: keys not drawn by the next frame, of {len(keys)}", late, None, "", "0")
    scripts = [key["script"] for key in keys]
    for name, value in (("median", median(scripts)), ("p99", percentile(scripts, 0.99))):
        yield Row(f"Blockfall: script per key, {name}", value, FRAME_MS, "ms", "", "a frame")
