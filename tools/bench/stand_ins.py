"""What each stand-in of assets/patches/stand_ins.py saves, against a library without it.

Bytes are the gzipped library. Time is CPU time from loading Pyodide until it is ready, under Node:
the least of ROUNDS starts. One stand-in is measured by default; set STAND_INS=all for every one.
"""

import gzip
import json
import os
import subprocess
from collections.abc import Iterator

from tools.bench import Row
from tools.site import ROOT
from tools.site.runtime import library, python, trim_library

ROUNDS = int(os.environ.get("ROUNDS", "3"))
# On one thread, with nothing optimised in the background, CPU time repeats closely.
START = ["node", "--single-threaded", "--liftoff-only", "tools/site/pyodide.mjs"]
COST = "import js; used = js.process.cpuUsage(); print((used.user + used.system) / 1000)"
# These import one another, and need the real modules that the others stand in for.
TOGETHER = {f"asyncio.{name}" for name in ("base_events", "streams", "subprocess", "unix_events")}
TOGETHER.add("concurrent.futures")
ASYNCIO = TOGETHER | {"logging", "signal", "socket", "subprocess", "threading"}


def measure() -> Iterator[Row]:
    names = json.loads(python("library", "import json; print(json.dumps([*STAND_INS]))"))
    chosen = os.environ.get("STAND_INS", "pyodide._package_loader")

    def cost(used: list[str]) -> tuple[float, float]:
        out = library() / "trial.wasm"
        trim_library(library(), out, str(used))
        times = (
            float(subprocess.check_output([*START, COST, out], cwd=ROOT)) for _ in range(ROUNDS)
        )
        return len(gzip.compress(out.read_bytes())) / 1000, min(times)

    size, time = cost(names)
    groups = {name: {name} for name in names if name not in TOGETHER} | {"asyncio": ASYNCIO}
    for name in groups if chosen == "all" else chosen.split(","):
        without = cost([other for other in names if other not in groups[name]])
        yield Row(f"Stand-in for {name}: library", size, without[0], "kB", "", "without it")
        yield Row(f"Stand-in for {name}: start", time, without[1], "ms", "", "without it")
