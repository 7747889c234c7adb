"""What reads saved data, in the page: with storage nearly full, beside a player's first week."""

from collections.abc import Iterator

from playwright.sync_api import Page

from game.arcade.saving.records import RECENT_RUNS, Record
from game.replay.link import pack
from tools import players
from tools.bench import Row
from tools.bench._browser import ROUTE, open_page, restore

CATEGORIES = ["marathon", *(f"marathon-level-{level}" for level in range(2, 10))]
FEW, MANY = 10, len(CATEGORIES) * RECENT_RUNS
CLICK = """selector => {
    const start = performance.now();
    document.querySelector(selector).click();
    return performance.now() - start;
}"""
LOSE = """() => {
    let took;
    for (const code of ["Enter", ...Array(40).fill("Space")]) {
        if (stackade.snapshot().over) return took;
        const start = performance.now();
        document.dispatchEvent(new KeyboardEvent("keydown", { code }));
        took = performance.now() - start;
    }
}"""
HISTORY = "[data-do=dialog][data-value=history]"


def _history(count: int) -> list[Record]:
    """Each holds ten minutes of play."""
    link = pack(players.blockfall(1, 10, mode="practice"))
    return [
        Record("blockfall", CATEGORIES[at % len(CATEGORIES)], 1 + at, False, at, link)
        for at in range(count)
    ]


def _times(page: Page) -> dict[str, float]:
    def once() -> dict[str, float]:
        times = {"Home": page.evaluate(ROUTE, "#")}
        times["History"] = page.evaluate(CLICK, HISTORY)
        page.locator("#history[open]").wait_for()
        times["Export"] = page.evaluate(CLICK, "[data-do=export]")
        times["Opening a game"] = page.evaluate(ROUTE, "#blockfall?mode=marathon")
        return times | {"The key that ends a run": page.evaluate(LOSE)}

    rounds = [once() for _ in range(4)][1:]  # The first downloads History.
    return {name: min(times[name] for times in rounds) for name in rounds[0]}


def measure() -> Iterator[Row]:
    runs, times = _history(MANY), []
    for count in (FEW, MANY):
        with open_page() as page:
            restore(page, runs[:count])
            times.append(_times(page))
    megabytes = sum(len(run.link) for run in runs) / 1e6
    for name, few in times[0].items():
        title = f"{name}, with {MANY} runs ({megabytes:.1f} MB) saved"
        yield Row(title, times[1][name], few, against=f"with {FEW}")
