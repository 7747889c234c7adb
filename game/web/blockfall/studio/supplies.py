"""The studio's own downloads, which tools/site/studio.py lists in the page."""

import asyncio
import json
from functools import cache
from typing import Any

from game.web import dom

SANDBOX_FILES = ("worker", "first", "rest", "library", "engine")

_blobs: "dict[str, asyncio.Future[dom.Js]]" = {}


@cache
def manifest() -> dict[str, Any]:
    return dict(json.loads(dom.document.getElementById("studio-files").textContent))


def address(role: str) -> str:
    return str(manifest()["files"][role][0])


async def sandbox_files() -> dict[str, dom.Js]:
    """As Blobs, which any number of sandboxes can be given without a copy."""
    for role in SANDBOX_FILES:
        blob = _blobs.get(role)
        if blob is None or (blob.done() and blob.exception()):
            # After a failure the browser's cache may hold a bad copy, so a second try goes past it.
            _blobs[role] = asyncio.ensure_future(_fetch(role, "reload" if blob else "default"))
    blobs = await asyncio.gather(*(_blobs[role] for role in SANDBOX_FILES))
    files = dict(zip(SANDBOX_FILES, blobs, strict=True))
    # The stock WebAssembly, byte for byte, from the two parts that the page has anyway.
    parts = files.pop("first"), files.pop("rest")
    slices = [parts[part].slice(start, end) for part, start, end in manifest()["stock"]]
    return files | {"python": dom.window.Blob.new(dom.plain(slices))}


async def _fetch(role: str, cache: str) -> dom.Js:
    where, size = manifest()["files"][role]
    response = await dom.window.fetch(where, dom.plain({"cache": cache}))
    blob = await response.blob()
    if not response.ok or blob.size != size:
        raise OSError(f"{where} did not arrive whole")
    return blob
