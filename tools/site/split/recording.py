"""recording.json: which functions ran, and where the tables that may be held back are."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from tools.site import MODULES, BuildError
from tools.site.files import digest, read
from tools.site.split.binary import Kind, Module

STOCK = MODULES / "pyodide" / "pyodide.asm.wasm"
FILE = Path(__file__).with_name("recording.json")
SWITCH = "STACKADE_RECORDING"
"""Set this variable to `start` for a site that loads the rest as soon as anything is played."""

# The C files that own the large tables: each from one export up to the next file's first. Their
# tables are `static`, so no other code can name them.
OWNERS = [
    ("PyInit__codecs_cn", "PyInit__multibytecodec"),
    ("PyInit_unicodedata", "PyInit_fcntl"),
    ("iconv_open", "iconv_close"),
]


class Recording(NamedTuple):
    functions: set[int]
    tables: list[range]


def owners(module: Module) -> list[range]:
    """The functions of each of OWNERS. They are held back whatever was recorded."""

    def index(name: str) -> int:
        return module.exports[name][1] - module.imported[Kind.FUNCTION]

    return [range(index(first), index(after)) for first, after in OWNERS]


def chosen() -> str:
    return "start" if os.environ.get(SWITCH) == "start" else "play"


def load(name: str) -> Recording:
    saved = json.loads(read(FILE))
    if saved["pyodide"] != digest([STOCK.read_bytes()]):
        raise BuildError("The recording is of another Pyodide. Run `make recording`.")
    bits = int(saved[name], 16)
    functions = {index for index in range(bits.bit_length()) if bits >> index & 1}
    return Recording(functions, [range(*ends) for ends in saved["tables"]])


def save(start: set[int], play: set[int], tables: list[range]) -> None:
    """A set of functions is a number in hex, with a bit for each."""
    saved = {
        "pyodide": digest([STOCK.read_bytes()]),
        "tables": [[table.start, table.stop] for table in tables],
        "start": f"{sum(1 << index for index in start):x}",
        "play": f"{sum(1 << index for index in play):x}",
    }
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in saved.items())
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
