"""Import a module that may not have been downloaded yet.

The build splits our code into packs along the import graph (see docs/runtime.md). The shell and
the games come with the page. Any other screen is fetched when it is first asked for, so open
screens with `require`, never with an import statement: that would pull them into the first pack.
"""

import asyncio
from collections.abc import Callable
from importlib import import_module
from types import ModuleType

import packs

from game.web import dom

NO_CONNECTION = "This part could not be downloaded. Check the connection, and try again."
OUTDATED = "Stackade has been updated since this page was opened. Reload to go on."
"""The page shows this one itself, beside a button that reloads."""

_tried: set[str] = set()
_loaded: set[str] = set()


def build_id() -> str:
    """A hash that changes whenever any of our Python does."""
    return str(packs.index["build"])


def require(module: str, then: Callable[[ModuleType], None], failed: Callable[[str], None]) -> None:
    """Call `then` with the module, at once if it is here, or `failed` with a message."""
    missing = [pack for pack in packs.index["needs"].get(module, ()) if pack not in _loaded]
    if not missing:
        then(import_module(module))
        return

    wanted = dom.window.location.href

    def lost(_error: Exception) -> None:
        dom.when(asyncio.ensure_future(_is_outdated()), explain, lambda _: failed(NO_CONNECTION))

    def explain(outdated: bool) -> None:
        if outdated:
            offer = dom.plain({"detail": {"text": OUTDATED, "address": wanted}})
            dom.window.dispatchEvent(dom.window.CustomEvent.new("offer-reload", offer))
        failed(OUTDATED if outdated else NO_CONNECTION)

    def arrived(_results: object) -> None:
        # Importing a screen and building it are too long for one task.
        dom.when(asyncio.ensure_future(asyncio.sleep(0, import_module(module))), then, lost)

    dom.when(asyncio.gather(*map(_fetch, missing)), arrived, lost)


async def _is_outdated() -> bool:
    """Whether the host now has another release, and so no longer has the packs of this one."""
    response = await dom.window.fetch("index.html", dom.plain({"cache": "no-cache"}))
    page = await response.text()
    release = dom.window.JSON.parse(dom.by_id("build").element.text).release
    return 'id="build"' in page and release not in page


async def _fetch(pack: str) -> None:
    # After a failure the browser's cache may hold a bad copy, so a second try goes past it.
    cache = "reload" if pack in _tried else "default"
    _tried.add(pack)
    response = await dom.window.fetch(pack, dom.plain({"cache": cache}))
    if not response.ok:
        raise OSError(f"{pack}: HTTP {response.status}")
    packs.add((await response.arrayBuffer()).to_bytes())
    _loaded.add(pack)
