"""What a bot cannot do. Every server here is one that the test starts, on loopback."""

import socket

import pytest
from playwright.sync_api import expect

from e2e.studio import STEADY, Studio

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
        raise SystemError(f"reached {reached}")
    return min(view.moves, key=lambda m: 4 * m.holes + m.bumpiness + m.height)
"""


def probe(studio, **attempts):
    """The names of the attempts that worked. One always should, to show that any can."""
    attempts["control"] = "js.Response.new('a').text()"
    table = "".join(f"    {name!r}: lambda: {code},\n" for name, code in attempts.items())
    studio.run(f"ATTEMPTS = {{\n{table}}}\n{PROBE}", until="SystemError: reached")
    studio.says("reached ['control']")


@pytest.fixture
def listener():
    """Any connection at all waits in this socket's queue."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


def test_a_bot_reaches_no_network(visit, host, listener, watch):
    watch.allow("Content Security Policy", "Content-Security-Policy", "/leak")
    studio = Studio(visit("studio", url=host.url))
    no_cors = "mode='no-cors'"
    attempts = {}
    other = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    for name, server in (("site", host.url), ("other", other)):
        url = f"{server}leak"
        attempts |= {
            f"{name}_fetch": f"js.fetch('{url}', {no_cors})",
            f"{name}_xhr": f"xhr('{url}')",
            f"{name}_socket": f"opened(js.WebSocket.new('{url.replace('http', 'ws')}'))",
            f"{name}_events": f"opened(js.EventSource.new('{url}'))",
            f"{name}_font": f"js.FontFace.new('a', 'url({url})').load()",
            f"{name}_script": f"js.importScripts('{url}')",
            f"{name}_module": f"js.eval('import(\"{url}\")')",
        }
    probe(studio, **attempts)
    assert "/leak" not in host.requests
    with pytest.raises(BlockingIOError):
        listener.accept()


def test_a_bot_reaches_no_data_and_no_page(visit, host, watch):
    watch.allow("page error: undefined")  # How a refusal inside the worker is reported.
    page = visit("studio", url=host.url, service_workers="allow")
    expect(page.get_by_test_id("offline-ready")).to_be_visible(timeout=60_000)
    page.evaluate("void (new BroadcastChannel('any').onmessage = () => (window.heard = true))")
    probe(
        studio := Studio(page),
        local="js.localStorage.length",
        database="opened(js.indexedDB.open('stackade'))",
        databases="js.indexedDB.databases()",
        caches="js.caches.keys()",
        files="js.navigator.storage.getDirectory()",
        cookies="js.cookieStore.getAll()",
        service_worker="js.navigator.serviceWorker.getRegistrations()",
        document="js.document",
        parent="js.parent",
        message="js.postMessage('a')",
        worker="js.Worker",
    )
    markup = "<img src=x onerror=alert(1)><b id=bold>"
    source = (
        f"import js\njs.BroadcastChannel.new('any').postMessage(1)\nprint(js.origin, {markup!r})\n"
    )
    studio.run(f"{source}raise ValueError({markup!r})", until=f"ValueError: {markup}")
    studio.says(f"null {markup}")
    expect(studio.output.locator("img, #bold")).to_have_count(0)
    assert page.evaluate("window.heard") is None


def test_stop_always_works(visit, watch):
    watch.allow("fatal error", "Maximum call stack")
    studio = Studio(page := visit("studio"))
    endless = "def choose(view):\n    print('spin' * 2)\n    while True:\n        {}\n"
    for body, sign in (("pass", "spinspin"), ("print('x' * 999)", "is left out")):
        studio.run(endless.format(body), until=sign)
        spinning = page.workers[0]
        with spinning.expect_event("close"):
            studio["stop"].click()
            studio.says("Stopped.")
    hoard = "kept = []\nwhile True:\n    kept.append([0] * 1000)\n"
    studio.run(hoard, until="Line 3: MemoryError")
    studio.run("file = open('f', 'wb')\nwhile True: file.write(bytes(10**6))", until="No space")
    deep = "def choose(view):\n    return min(view.moves, key=lambda _: choose(view))"
    studio.run(deep, until="Line 2: RecursionError")
    studio.run("print('well' * 2)\n" + STEADY, until="wellwell")
    page.get_by_role("link", name="All games").click()
    expect(page.locator("iframe")).to_have_count(0)
