"""What a bot cannot do. Every server here is one that the test starts, on loopback.

Each Run starts a Python, which is most of what a test costs, so one bot tries many things.
"""

import socket

import pytest
from playwright.sync_api import expect

from e2e.studio import Studio

# Tries each thing in ATTEMPTS, plays on while the answers come, and then reports by raising.
PROBE = """
import asyncio, inspect, js, socket
from pyodide.ffi import create_proxy
results = {}

def xhr(url):
    request = js.XMLHttpRequest.new()
    request.open("GET", url, False)
    request.send()

def opened(source):
    future = asyncio.Future()
    source.onopen = source.onsuccess = create_proxy(lambda _: future.set_result(1))
    source.onerror = create_proxy(lambda _: future.set_exception(OSError()))
    return future

async def attempt(name, action):
    try:
        if inspect.isawaitable(result := action()):
            await result
    except Exception:
        results[name] = "refused"
    else:
        results[name] = "REACHED"

tasks = [asyncio.ensure_future(attempt(*each)) for each in ATTEMPTS.items()]

def choose(view):
    if len(results) == len(ATTEMPTS):
        reached = sorted(name for name in results if results[name] == "REACHED")
        raise SystemError(f"reached {reached} {MARKUP}")
    return min(view.moves, key=lambda m: 4 * m.holes + m.bumpiness + m.height)
"""
DATA_AND_PAGE = {
    "local": "js.localStorage.length",
    "database": "opened(js.indexedDB.open('stackade'))",
    "databases": "js.indexedDB.databases()",
    "caches": "js.caches.keys()",
    "files": "js.navigator.storage.getDirectory()",
    "cookies": "js.cookieStore.getAll()",
    "service_worker": "js.navigator.serviceWorker.getRegistrations()",
    "document": "js.document",
    "parent": "js.parent",
    "message": "js.postMessage('a')",
    "worker": "js.Worker",
}
MARKUP = "<img src=x onerror=alert(1)><b id=bold>"


def network(name, url):
    return {
        f"{name}_fetch": f"js.fetch('{url}', mode='no-cors')",
        f"{name}_xhr": f"xhr('{url}')",
        f"{name}_socket": f"opened(js.WebSocket.new('{url.replace('http', 'ws')}'))",
        f"{name}_events": f"opened(js.EventSource.new('{url}'))",
        f"{name}_font": f"js.FontFace.new('a', 'url({url})').load()",
        f"{name}_script": f"js.importScripts('{url}')",
        f"{name}_module": f"js.eval('import(\"{url}\")')",
    }


def probe(studio, also, attempts):
    """Assert that no attempt works but one that always should, which shows that any can."""
    attempts = attempts | {"control": "js.Response.new('a').text()"}
    table = "".join(f"    {name!r}: lambda: {code},\n" for name, code in attempts.items())
    studio.run(f"ATTEMPTS = {{\n{table}}}\n{PROBE}\n{also}", until="SystemError: reached")
    studio.says("reached ['control']")


@pytest.fixture
def listener():
    """Any connection at all waits in this socket's queue."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


def test_a_bot_reaches_no_network_no_data_and_no_page(visit, host, listener, watch):
    watch.allow("Content Security Policy", "Content-Security-Policy", "/leak")
    watch.allow("page error: undefined")  # How a refusal inside the worker is reported.
    page = visit("studio", url=host.url, service_workers="allow")
    expect(page.get_by_test_id("offline-ready")).to_be_visible(timeout=60_000)
    page.evaluate("void (new BroadcastChannel('any').onmessage = () => (window.heard = true))")
    other = f"http://127.0.0.1:{listener.getsockname()[1]}/leak"
    attempts = DATA_AND_PAGE | network("site", f"{host.url}leak") | network("other", other)
    also = f"""
MARKUP = {MARKUP!r}
js.BroadcastChannel.new("any").postMessage(1)
print(js.origin, MARKUP)
"""
    probe(studio := Studio(page), also, attempts)

    assert "/leak" not in host.requests
    with pytest.raises(BlockingIOError):
        listener.accept()
    assert page.evaluate("window.heard") is None
    studio.says(f"null {MARKUP}")
    studio.says(f"['control'] {MARKUP}")
    expect(studio.output.locator("img, #bold")).to_have_count(0)


HOARD = """\
try:
    with open("hoard", "wb") as file:
        while True: file.write(bytes(10**6))
except OSError as error:
    print(error)
kept = []
while True: kept.append([0] * 1000)
"""


def test_runaway_bots_are_stopped(visit, watch):
    watch.allow("fatal error", "Maximum call stack")
    studio = Studio(page := visit("studio"))
    deep = "def choose(view):\n    return min(view.moves, key=lambda _: choose(view))"
    studio.run(deep, until="Line 2: RecursionError")

    studio.run(HOARD, until="Line 7: MemoryError")
    studio.says("No space")

    studio.run("for _ in range(999): print('x' * 999)\nwhile True: pass", until="is left out")
    with page.workers[0].expect_event("close"):
        studio["stop"].click()
        studio.says("Stopped.")
    page.get_by_role("link", name="All games").click()
    expect(page.locator("iframe")).to_have_count(0)
