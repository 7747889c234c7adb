"""Find the tables that only held-back code reads, by watching their owners read them."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site import node
from tools.site.split.recording import OWNERS
from tools.site.split.watch import BLOCK, Watched

# A linker keeps each C file's constants together, so what lies between two near reads by one
# owner is that owner's. Anything shorter than SHORTEST may be a shared table that it only borrows.
NEAR = 4096
SHORTEST = 32768


def notes_of(watched: Watched, script: Path) -> bytes:
    """Run a Python script on the watched module, with the whole standard library."""
    with TemporaryDirectory() as folder:
        (wasm := Path(folder, "watched.wasm")).write_bytes(watched.binary)
        ends = watched.notes.start, watched.notes.stop
        return bytes.fromhex(node.run("split/watched.mjs", wasm, script, *ends))


def find_tables(watched: Watched) -> list[range]:
    notes = notes_of(watched, Path(__file__).with_name("read_tables.py"))
    others = watched.read(notes, 0)
    runs = (run for n in range(len(OWNERS)) for run in _runs(watched.read(notes, n + 1), others))
    # A run's first and last blocks may be partly a neighbour's.
    tables = (range(run[0] + BLOCK, run[-1]) for run in runs)
    return sorted((table for table in tables if len(table) >= SHORTEST), key=lambda t: t.start)


def read_early(watched: Watched, notes: bytes, tables: list[range]) -> list[int]:
    """The blocks of the tables that anything but their owners has read. There must be none."""
    return sorted(block for block in watched.read(notes, 0) if any(block in t for t in tables))


def _runs(blocks: set[int], others: set[int]) -> Iterator[list[int]]:
    run: list[int] = []
    for block in sorted(blocks - others):
        if run and (block - run[-1] > NEAR or not others.isdisjoint(range(run[-1], block, BLOCK))):
            yield run
            run = []
        run.append(block)
    if run:
        yield run
