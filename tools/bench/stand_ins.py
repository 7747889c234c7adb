"""What each stand-in of assets/patches/stand_ins.py saves, against a library without it.

Bytes are the gzipped library. Time is CPU time from loading Pyodide until it is ready, under Node:
the least of ROUNDS starts. One stand-in is measured by default; set STAND_INS=all for every one.
"""

import gzip
import json
import os
from collections.abc import Iterator

from tools.bench import Row
from tools.site import node
from tools.site.runtime import library, python, trim_library

ROUNDS = int(os.environ.get("ROUNDS", "3"))
COST = "import js; used = js.process.cpuUsage(); print((used.user + used.system) / 1000)"


def measure() -> Iterator[Row]:
    names = json.loads(python("library", "import json; print(json.dumps([*STAND_INS]))"))
    chosen = os.environ.get("STAND_INS", "pyodide._package_loader")

    def cost(used: list[str]) -> tuple[float, float]:
        out = library() / "trial.wasm"
        trim_library(library(), out, str(used))
        times = (float(node.run("pyodide.mjs", COST, out)) for _ in range(ROUNDS))
        return len(gzip.compress(out.read_bytes())) / 1000, min(times)

    size, time = cost(names)
    for name in names if chosen == "all" else chosen.split(","):
        without = cost([other for other in names if other != name])
        yield Row(f"Stand-in for {name}: library", size, without[0], "kB", "", "without it")
        yield Row(f"Stand-in for {name}: start", time, without[1], "ms", "", "without it")
