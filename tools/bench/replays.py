"""Verifying, resuming, saving and seeking, on a usual run and on one ten times as long."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from game.replay import limits
from game.replay.file import dumps, loads
from game.replay.link import pack
from game.replay.model import Replay, play
from tools import players
from tools.bench import Row, command_ms, cpu_ms
from tools.bench._browser import FRAME_MS, ROUTE, open_page, restore

SEEK = """share => {
    const slider = document.querySelector(".scrub input"), start = performance.now();
    slider.value = Math.round(share * slider.max);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    return performance.now() - start;
}"""
TIME_TIMERS = """() => {
    const later = setTimeout;
    window.timerTimes = [];
    window.setTimeout = (callback, ms) => later(() => {
        const start = performance.now();
        callback();
        if (ms > 500) timerTimes.push(performance.now() - start);
    }, ms);
}"""


def measure() -> Iterator[Row]:
    usual, hour = (players.blockfall(1, minutes, mode="practice") for minutes in (6, 60))
    if play(hour).over:
        raise RuntimeError("the scripted player did not last the hour")
    runs = {
        "6 min of Blockfall": usual,
        "an hour of Blockfall": hour,
        "an hour of Stack": players.stack(1, 60, 5),
    }
    for name, run in runs.items():
        yield from _verifying(name, run)
    sprint = f"https://example.org/stackade/#replay={pack(players.blockfall(1, 9, mode='sprint'))}"
    yield Row("Link to a 40-line Sprint", len(sprint), 2000, "characters", "under 2,000", "limit")
    too_long = dumps(hour._replace(inputs=[(1, "hard_drop")] * (limits.MAX_INPUTS + 1)))
    refusing = command_ms("verify", "-", stdin=too_long, status=2)
    yield Row("Refuse one input too many: command", refusing, None, "ms", "under 1 s")
    with open_page("#blockfall") as page:
        yield from _watching(page, "10 min", players.blockfall(2, 10, mode="practice"))
        yield from _watching(page, "an hour", hour)
        yield from _resuming(page, hour)


def _verifying(name: str, run: Replay) -> Iterator[Row]:
    text = dumps(run)
    times = {
        "Python": cpu_ms(lambda: play(loads(text)), 3),
        "command": command_ms("verify", "-", stdin=text),
    }
    for how, ms in times.items():
        yield Row(f"Verify {name}: {how}", ms, run.end, "ms", "1,000x, aim 10,000x", "real time")


def _watching(page: Page, name: str, run: Replay) -> Iterator[Row]:
    page.evaluate(ROUTE, "#")
    verified = """fragment => new Promise(done => {
        const start = performance.now();
        const poll = () => document.querySelector(".scrub input:enabled")
            ? done(performance.now() - start) : setTimeout(poll, 2);
        location.hash = fragment;
        setTimeout(poll, 2);
    })"""
    ms = page.evaluate(verified, f"#replay={pack(run)}")
    yield Row(f"Verify {name} of Blockfall: page", ms, run.end, "ms", "1,000x", "real time")
    seeks = [page.evaluate(SEEK, index * 0.37 % 1) for index in range(1, 41)]
    yield Row(f"Seek in {name} of Blockfall, worst of 40", max(seeks), None, "ms", "under 100 ms")


def _resuming(page: Page, run: Replay) -> Iterator[Row]:
    page.evaluate(ROUTE, "#")
    restore(page, unfinished=run)

    def resume() -> float:
        page.evaluate(ROUTE, "#")
        ms: float = page.evaluate(ROUTE, "#blockfall")
        if page.evaluate("stackade.snapshot().time") < run.end:
            raise RuntimeError("the run did not resume")
        return ms

    resume()  # From its inputs. Playing on then saves it with a checkpoint.
    page.evaluate(TIME_TIMERS)
    page.keyboard.press("Enter")
    page.wait_for_timeout(8000)
    saves = page.evaluate("timerTimes")
    for name, ms in (("median", median(saves)), ("worst", max(saves))):
        yield Row(
            f"Save an hour of Blockfall, {name}", ms, FRAME_MS, "ms", "under 16 ms", "a frame"
        )
    yield Row("Resume an hour of Blockfall", resume(), None, "ms", "under 1 s")
    page.evaluate(ROUTE, "#")
    page.evaluate(
        "Object.keys(localStorage).filter(k => /:state$/.test(k)).map(k => delete localStorage[k])"
    )
    yield Row("The same resume after an update, from its inputs", resume(), None, "ms", "under 1 s")
