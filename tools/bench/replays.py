"""Verifying, resuming, saving and seeking, on a usual run and on one ten times as long."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from game.arcade.unfinished import Head
from game.replay import limits
from game.replay.file import dumps, loads
from game.replay.link import pack
from game.replay.model import Replay, play
from tools import players
from tools.bench import Row, cpu_ms
from tools.bench._browser import FRAME_MS, open_page

# Each returns the milliseconds of script that one thing takes.
ROUTE = """fragment => {
    history.replaceState(null, "", fragment);
    const start = performance.now();
    dispatchEvent(new HashChangeEvent("hashchange"));
    return performance.now() - start;
}"""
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
    yield Row("Refuse one input too many: command", _command(too_long, 2), None, "ms", "under 1 s")
    with open_page("#blockfall") as page:
        yield from _watching(page, "10 min", players.blockfall(2, 10, mode="practice"))
        yield from _watching(page, "an hour", hour)
        yield from _resuming(page, hour)


def _verifying(name: str, run: Replay) -> Iterator[Row]:
    text = dumps(run)
    times = {"Python": cpu_ms(lambda: play(loads(text)), 3), "command": _command(text, 0)}
    for how, ms in times.items():
        yield Row(f"Verify {name}: {how}", ms, run.end, "ms", "1,000x, aim 10,000x", "real time")


def _command(text: str, status: int) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "game.cli", "verify", "-"]
    done = subprocess.run(command, input=text, text=True, capture_output=True)
    if done.returncode != status:
        raise RuntimeError(done.stderr)
    return (time.perf_counter() - start) * 1000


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
    """The run arrives in a backup, so that the page itself saves it, checkpoint and all."""
    backup = {"format": 1, "kind": "stackade-backup", "settings": {}, "bests": [], "runs": []}
    head = Head("", run.seed, 1, 0, pack(run), record=False)
    backup |= {"set_aside": {}, "unfinished": {"blockfall": [head._asdict()]}}
    file = {"name": "b.json", "mimeType": "text/plain", "buffer": json.dumps(backup).encode()}
    page.evaluate(ROUTE, "#")
    page.set_input_files("#file", file)  # type: ignore[arg-type]
    page.get_by_text("Imported").wait_for()

    def resume() -> float:
        page.evaluate(ROUTE, "#")
        ms: float = page.evaluate(ROUTE, "#blockfall")
        if page.evaluate("stackade.snapshot().time") < run.end:
            raise RuntimeError("the run did not resume")
        return ms

    resume()  # From its inputs. Leaving then saves it with a checkpoint, as play would have.
    yield Row("Resume an hour of Blockfall", resume(), None, "ms", "under 1 s")
    page.evaluate(TIME_TIMERS)
    page.keyboard.press("Enter")
    page.wait_for_timeout(8000)
    saves = page.evaluate("timerTimes")
    for name, ms in (("median", median(saves)), ("worst", max(saves))):
        yield Row(
            f"Save an hour of Blockfall, {name}", ms, FRAME_MS, "ms", "under 16 ms", "a frame"
        )
    page.evaluate(ROUTE, "#")
    page.evaluate(
        "Object.keys(localStorage).filter(k => /:state$/.test(k)).map(k => delete localStorage[k])"
    )
    yield Row("The same resume after an update, from its inputs", resume(), None, "ms", "under 1 s")
