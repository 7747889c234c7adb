"""Run the benchmarks and print one Markdown table."""

import os
import pkgutil
import platform
import sys
from argparse import ArgumentParser
from importlib import import_module

from tools import bench
from tools.bench import Row

HEADINGS = ["Measure", "Ours", "Baseline", "Ratio", "Target"]


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def cells(row: Row) -> list[str]:
    baseline = "" if row.baseline is None else f"{number(row.baseline)} {row.unit}".strip()
    return [
        row.measure,
        f"{number(row.ours)} {row.unit}".strip(),
        f"{baseline} ({row.against})" if baseline and row.against else baseline or row.against,
        f"{number(row.ratio)}x" if row.ratio else "",
        row.target,
    ]


def table(rows: list[Row]) -> str:
    lines = [HEADINGS, *map(cells, rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def main() -> None:
    known = [name for _, name, _ in pkgutil.iter_modules(bench.__path__) if name[0] != "_"]
    parser = ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=f"any of: {', '.join(known)}")
    names = parser.parse_args().names or known
    if unknown := set(names) - set(known):
        parser.error(f"no benchmark called {', '.join(unknown)}; there are {', '.join(known)}")
    rows: list[Row] = []
    try:
        for name in names:
            print(f"Measuring {name}", file=sys.stderr)
            rows += import_module(f"tools.bench.{name}").measure()
    finally:  # One failure should not lose the figures before it.
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        print(f"\n{machine}, Python {platform.python_version()}\n\n{table(rows)}")


main()
