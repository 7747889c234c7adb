"""The split, made once for each recording."""

import json

from tools.site import CACHE, ROOT
from tools.site.files import digest, tree, write_tree
from tools.site.split import recording
from tools.site.split.parts import split
from tools.site.split.script import eager, trim

FIRST, REST, SCRIPT, SLICES = "pyodide.asm.wasm", "rest.wasm", "pyodide.asm.mjs", "stock.json"


def split_files(scripts: dict[str, bytes], name: str) -> dict[str, bytes]:
    """The files that take the place of the stock module and its script, for one recording."""
    recipe = tree(ROOT / "tools" / "site" / "split").values()
    folder = CACHE / f"split.{name}.{digest([*recipe, *scripts.values()])}"
    if not folder.exists():
        others = (data.decode() for file, data in scripts.items() if file != SCRIPT)
        script, exports = trim(scripts[SCRIPT].decode(), others)
        parts = split(recording.STOCK.read_bytes(), recording.load(name), exports)
        files = {FIRST: parts.first, REST: parts.rest, SCRIPT: eager(script).encode()}
        draft = CACHE / "split.part"
        write_tree(draft, files | {SLICES: json.dumps(parts.stock).encode()})
        draft.rename(folder)
    return tree(folder)
