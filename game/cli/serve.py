"""`stackade serve`: play on this machine."""

import errno
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from threading import Thread

from game.cli.server import Server
from game.cli.site import find_site

# Browsers keep saved data by port, so the default is fixed and we never pick another unasked.
DEFAULT_PORT = 8642


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=int,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"the port on 127.0.0.1 (default {DEFAULT_PORT}; 0 picks a free one)",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def run(args: Namespace) -> int:
    if not 0 <= args.port <= 65535:
        raise ValueError(f"the port must be from 0 to 65535, not {args.port}")
    site = find_site()
    try:
        server = Server(site, args.port)
    except OSError as error:
        problem = "is already in use" if error.errno == errno.EADDRINUSE else "is not allowed"
        raise OSError(f"port {args.port} {problem}; choose another with --port") from error
    with server, suppress(KeyboardInterrupt):
        server.warm_up()
        print(f"Stackade is at {server.url} (Ctrl+C stops it)", flush=True)
        if not args.no_open:  # In a thread, because some browsers do not return until closed.
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    return 0
