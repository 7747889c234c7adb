"""Run our server in the background, for tests and benchmarks."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from game.cli.server import Handler, Server


@contextmanager
def serving(
    folder: Path, encodings: tuple[str, ...] = (), handler: type[Handler] = Handler
) -> Iterator[Server]:
    """Serve a folder on a free loopback port, uncompressed unless `encodings` are named."""
    with Server(folder, 0, encodings, handler) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
