"""Memory and frame time at the end of a long sitting, beside their values near its start.

The hour of Blockfall is hurried: the page is handed its frames, 20 to a second of game time, and
its keys, each with the timestamp that it would have had.
"""

from collections.abc import Iterator

from playwright.sync_api import Page

from game.replay.link import pack
from game.replay.model import play
from tools import players
from tools.bench import Row
from tools.bench._browser import open_page

MINUTE = 60_000
KEYS = {"left": "ArrowLeft", "right": "ArrowRight", "drop": "Space", "cw": "KeyX", "ccw": "KeyZ"}
HURRY = """() => {
    const real = performance.now.bind(performance);
    const start = Math.ceil(performance.now());
    let time = 0, nextFrame = 0, waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    performance.now = () => start + time;
    const send = (type, code) => {
        const event = new KeyboardEvent(type, { code });
        Object.defineProperty(event, "timeStamp", { value: start + time });
        document.dispatchEvent(event);
    };
    send("keydown", "Enter");
    window.playOn = async (keys) => {
        let script = 0, frames = 0;
        for (const [at, type, code] of keys) {
            for (; nextFrame < at; nextFrame += 50, frames++) {
                time = nextFrame;
                const before = real();
                for (const callback of waiting.splice(0)) callback(start + time);
                script += real() - before;
                if (frames % 200 === 0) await new Promise((rested) => setTimeout(rested));
            }
            time = at;
            send(type, code);
        }
        return script / frames;
    };
}"""
# The page's one public function is a Python one, and so leads to the interpreter.
PYTHON_OBJECTS = """() => {
    const builtins = stackade.snapshot.__globals__.get("__builtins__");
    const count = "(gc := __import__('gc'), gc.collect(), len(gc.get_objects()))[-1]";
    return builtins.get("eval")(count, builtins.get("dict")());
}"""
WATCH_HEAP = """{
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
        const made = await instantiate(...args);
        window.heap ??= (made.instance ?? made).exports.memory;
        return made;
    };
}"""


def _memory(page: Page) -> dict[tuple[str, str], float]:
    devtools = page.context.new_cdp_session(page)
    objects = page.evaluate(PYTHON_OBJECTS)
    for _ in range(3):  # Python's proxies and the DOM's wrappers free each other in turn.
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    return {
        ("WebAssembly memory", "MB"): page.evaluate("heap.buffer.byteLength") / 1e6,
        ("JavaScript heap", "MB"): devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        ("Python objects", ""): objects,
        ("DOM nodes", ""): counters["nodes"],
        ("listeners", ""): counters["jsEventListeners"],
    }


def _hour(page: Page) -> Iterator[Row]:
    run = players.blockfall(1, 60, mode="practice")
    keys = [
        (at, "keyup" if action.startswith("release") else "keydown", KEYS[action.split("_")[-1]])
        for at, action in run.inputs
    ]
    page.evaluate(HURRY)

    def play_on(start: int, stop: int) -> float:
        part = [key for key in keys if start * MINUTE <= key[0] < stop * MINUTE]
        return float(page.evaluate("keys => playOn(keys)", part))

    play_on(0, 5)
    early, before = play_on(5, 10), _memory(page)
    play_on(10, 55)
    late, after = play_on(55, 61), _memory(page)
    if page.evaluate("stackade.snapshot().score") != play(run).score:
        raise RuntimeError("the page did not play the planned run")
    yield Row("After an hour: mean script per frame", late, early, "ms", "flat", "at 10 min")
    for (name, unit), value in after.items():
        yield Row(f"After an hour: {name}", value, before[name, unit], unit, "flat", "at 10 min")


def _screens(page: Page) -> Iterator[Row]:
    link = pack(players.blockfall(2, 0.1, mode="sprint"))
    routes = ["tower", "stack", "blockfall", "practice", "lab", "about", f"replay={link}"]
    routes += [f"review={link}", f"race={link}", ""]

    def change(times: int) -> dict[tuple[str, str], float]:
        for index in range(times):
            page.evaluate("route => location.hash = route", routes[index % len(routes)])
            # Each screen first gets the time to finish its work, and so to make all its nodes.
            page.wait_for_timeout(1500 if index < len(routes) else 60)
        return _memory(page)

    before, after = change(30), change(200)
    for (name, unit), value in after.items():
        yield Row(
            f"After 200 more screens: {name}", value, before[name, unit], unit, "flat", "at 30"
        )


def measure() -> Iterator[Row]:
    for route, rows in (("#blockfall?mode=practice&seed=1", _hour), ("", _screens)):
        with open_page(route, script=WATCH_HEAP) as page:
            yield from rows(page)
