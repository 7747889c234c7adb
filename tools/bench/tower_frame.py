"""Tower Stack in the page: script time a frame, and frames from key to picture."""

from collections.abc import Iterator

from tools.bench import Row
from tools.bench._browser import frame_rows, open_page

# A callback asked for after the page has handled a key runs last in the very next frame.
LATE_KEYS = """() => {
    window.late = 0;
    const x = () => +document.querySelector("[data-testid=moving-block]").dataset.x;
    addEventListener("keydown", () => requestAnimationFrame(() => {
        late += x() !== stackade.snapshot().moving.x;
    }));
}"""
STEPS = 60


def measure() -> Iterator[Row]:
    with open_page("#tower") as page:

        def play() -> None:
            for _ in range(4):
                page.get_by_test_id("restart").click()
                page.wait_for_timeout(1500)
                page.keyboard.press("Space")
                page.wait_for_timeout(500)

        yield from frame_rows("Tower Stack", page, play)
        page.get_by_test_id("restart").click()
        page.keyboard.press("KeyP")
        page.evaluate(LATE_KEYS)
        for _ in range(STEPS):
            page.keyboard.press("ArrowRight")
            page.evaluate("new Promise(requestAnimationFrame)")
        late = page.evaluate("late")
        yield Row(f"Tower Stack: keys not drawn by the next frame, of {STEPS}", late, None, "", "0")
        page.evaluate("frameTimes.clear()")
        page.wait_for_timeout(2000)
        yield Row("Frames in 2 s of pause", page.evaluate("frameTimes.size"), None, "", "0")
