"""Import a module that may not have been downloaded yet.

The build splits our code into packs along the import graph (see docs/runtime.md). The shell and
the games come with the page. Any other screen is fetched when it is first asked for, so open
screens with `require`, never with an import statement: that would pull them into the first pack.
"""

import asyncio
from collections.abc import Callable
from importlib import import_module
from types import ModuleType

import js
import packs
from pyodide.ffi import JsException

_loaded: set[str] = set()
_tasks: set[asyncio.Task[None]] = set()  # The event loop holds its tasks only weakly.


def build_id() -> str:
    """A hash that changes whenever any of our Python does."""
    return str(packs.index["build"])


def require(module: str, then: Callable[[ModuleType], None], failed: Callable[[str], None]) -> None:
    """Call `then` with the module, at once if it is here, or `failed` with a message."""
    missing = [pack for pack in packs.index["needs"].get(module, ()) if pack not in _loaded]
    if not missing:
        then(import_module(module))
        return

    async def download() -> None:
        try:
            await asyncio.gather(*map(_fetch, missing))
        except (JsException, OSError, EOFError, ValueError):
            failed("This part could not be downloaded. Check the connection, then reload.")
        else:
            imported = import_module(module)
            await asyncio.sleep(0)  # Importing and building a screen are too long for one task.
            then(imported)

    task = asyncio.ensure_future(download())
    _tasks.add(task)
    task.add_done_callback(_finish)


async def _fetch(pack: str) -> None:
    response = await js.fetch(pack)
    if not response.ok:
        raise OSError(f"{pack}: HTTP {response.status}")
    packs.add((await response.arrayBuffer()).to_bytes())
    _loaded.add(pack)


def _finish(task: asyncio.Task[None]) -> None:
    _tasks.discard(task)
    task.result()  # An error in `then` is reported now, not when the task is collected.
