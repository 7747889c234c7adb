"""What loading the rest of Pyodide costs a game that is being played.

The rest is held at the server until Stack is running, and Chromium's trace then gives the CPU time
of the main thread's longest task until the page has settled. The baseline is one frame at 60 Hz.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from threading import Event

from game.cli.server import Handler
from tools.bench import Row
from tools.bench._browser import FRAME_MS, chromium
from tools.serving import serving
from tools.site.build import build

SETTLED = "window.settled = new Promise((done) => addEventListener('settled', () => done()))"
TASK = "ThreadControllerImpl::RunTask"


def measure() -> Iterator[Row]:
    playing = Event()

    class Slow(Handler):
        def locate(self, address: str) -> Path | None:
            if address.endswith("/rest.wasm"):
                playing.wait(120)
            return super().locate(address)

    with serving(build(), ("gzip",), Slow) as server, chromium() as browser:
        page = browser.new_page()
        page.add_init_script(SETTLED)
        page.goto(f"{server.url}#stack")
        page.get_by_test_id("start").click(timeout=120_000)
        page.wait_for_timeout(1000)
        browser.start_tracing(page=page, categories=["toplevel"])
        playing.set()
        page.evaluate("settled")
        page.wait_for_timeout(1000)
        events = json.loads(browser.stop_tracing())["traceEvents"]
    threads = (e for e in events if e["name"] == "thread_name")
    main = {(e["pid"], e["tid"]) for e in threads if e["args"]["name"] == "CrRendererMain"}
    tasks = (e for e in events if e["name"] == TASK and (e["pid"], e["tid"]) in main)
    longest = max(task.get("tdur", 0) for task in tasks) / 1000
    yield Row("Longest task while the rest loads", longest, FRAME_MS, "ms", "50 ms", "a frame")
