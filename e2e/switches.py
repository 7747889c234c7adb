"""Run any browser tests with Pyodide's second part at its worst. docs/runtime.md has the commands.

STACKADE_RECORDING=start    The first part holds only what start-up runs, and the rest is never
                            loaded in the background, so each page must load it on demand.
STACKADE_REST=unreachable   No page can download the rest. A test may then fail only if its page
                            told the player so. The studio, which needs all of Python, is left out.
"""

import os

import pytest

from e2e.support import Watch
from game.cli.server import Handler
from tools.site.split import recording

UNREACHABLE = os.environ.get("STACKADE_REST") == "unreachable"
NO_BACKGROUND = """window.fetch = new Proxy(fetch, {
    apply: (fetch, _, args) => (args[1]?.priority === "low" ? Promise.reject() : fetch(...args)),
});"""
REPORT_STOP = """addEventListener("DOMContentLoaded", () => {
    const cause = document.getElementById("boot-cause");
    const report = () => cause.textContent.includes("Part of Python") && console.info("told");
    if (cause) new MutationObserver(report).observe(cause, { childList: true });
})"""


@pytest.fixture(autouse=True)
def switches(request, monkeypatch):
    attach, locate = Watch.attach, Handler.locate

    def note(message):
        if message.text == "told":
            told = pytest.mark.xfail(reason="needs the rest, and the player was told", strict=False)
            request.node.add_marker(told)

    def attach_switched(watch, context, url):
        attach(watch, context, url)
        if recording.chosen() == "start":
            context.add_init_script(NO_BACKGROUND)
        if UNREACHABLE:
            watch.allow("status of 404")
            context.add_init_script(REPORT_STOP)
            context.on("console", note)

    def locate_no_rest(handler, address):
        # The service worker may store it, or no test of offline use could begin.
        for_page = not handler.headers.get("Referer", "").endswith("service-worker.js")
        return None if for_page and address.endswith("/rest.wasm") else locate(handler, address)

    monkeypatch.setattr(Watch, "attach", attach_switched)
    if UNREACHABLE:
        monkeypatch.setattr(Handler, "locate", locate_no_rest)


def pytest_collection_modifyitems(config, items):
    """test_split.py sets these conditions for itself."""
    if UNREACHABLE or recording.chosen() == "start":
        words = ["e2e/test_split", *(["test_studio", "test_sandbox"] if UNREACHABLE else [])]
        left_out = [item for item in items if any(word in item.nodeid for word in words)]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]
