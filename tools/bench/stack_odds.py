"""The solver through Python and the page, beside playing the engine many times."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import fmean, stdev

from game.stack.odds import solve
from game.stack.player import play
from tools.bench import Row, cpu_ms
from tools.bench._browser import open_page

RUNS = 3000
PRECISION = 0.001
"""The standard error, relative to the mean, that playing must reach to stand in for solving."""
# From the keystroke to the drawn answer. A timer that is due at once measures the longest task.
ASK = """(jitter) => new Promise((done) => {
    const field = document.querySelector("[data-testid=jitter-number]");
    const answer = document.querySelector("[data-testid=answer]");
    const start = performance.now();
    let last = start, longest = 0;
    field.value = jitter;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    (function beat() {
        const now = performance.now();
        [last, longest] = [now, Math.max(longest, now - last)];
        if (answer.getAttribute("aria-busy") === "true") setTimeout(beat);
        else done([now - start, longest]);
    })();
})"""


def _against_the_engine(jitter: int, crossings: int) -> Iterator[Row]:
    luck, scores = Random(1), list[int]()
    playing = cpu_ms(
        lambda: scores.extend(play(jitter, luck, crossings=crossings).score for _ in range(RUNS)), 1
    )
    mean, solved = fmean(scores), solve(jitter).mean_score
    assert solved
    noise = stdev(scores) / RUNS**0.5 / mean
    player = "" if crossings > 1 else ", always tapping on the first crossing"
    yield Row(
        f"Odds at {jitter} ms: gap to the engine's mean{player}",
        100 * abs(solved / mean - 1),
        unit="%",
        target="under 1%",
        against=f"{RUNS:,} runs, standard error {noise:.2%}",
    )
    if not player:
        yield Row(
            f"Odds at {jitter} ms: solve, CPython",
            cpu_ms(partial(solve, jitter), 3),
            playing * (noise / PRECISION) ** 2,
            against=f"playing to a standard error of {PRECISION:.1%}",
        )


def measure() -> Iterator[Row]:
    for jitter, crossings in ((50, 4), (20, 4), (15, 4), (15, 1)):
        yield from _against_the_engine(jitter, crossings)
    with open_page("#lab?jitter=0") as page:
        page.get_by_text("you are immortal").wait_for()
        for jitter, uncapped in ((50, False), (15, False), (15, True)):
            page.get_by_test_id("uncapped").set_checked(uncapped)
            took, longest = page.evaluate(ASK, jitter)
            name = f"Odds at {jitter} ms{', uncapped' * uncapped}"
            target = "under 1 s" if jitter == 50 else ""
            native = cpu_ms(partial(solve, jitter, uncapped), 1)
            yield Row(f"{name}: in the page", took, native, "ms", target, "CPython")
            yield Row(f"{name}: the page's longest task", longest, target="under 50 ms")
