"""A progress line for long commands. It goes to stderr, and only if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the fraction done. The line is wiped at the end."""
    shown = ""
    on_terminal = sys.stderr.isatty()

    def report(done: float) -> None:
        nonlocal shown
        if on_terminal and (line := f"{label} {done:.1%}") != shown:
            shown = line
            print("\r" + line, end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if shown:
            print("\r" + " " * len(shown), end="\r", file=sys.stderr, flush=True)
