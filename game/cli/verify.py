"""`stackade verify`: replay a run and print its true result. Status 1 means a false claim."""

import json
import os.path
import sys
from argparse import ArgumentParser, Namespace

from game.arcade.text import clock, run_name, shortfall
from game.core.errors import BadData, brief
from game.replay.file import is_link, loads
from game.replay.limits import MAX_FILE_BYTES
from game.replay.link import unpack
from game.replay.model import Replay, play


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="FILE|LINK|-", help="'-' reads standard input")
    parser.add_argument("--json", action="store_true", help="print the final snapshot")


def run(args: Namespace) -> int:
    try:
        replay = _read(args.source)
    except BadData as error:
        raise BadData(f"cannot read this replay: {error}") from None
    engine = play(replay)
    if args.json:
        print(json.dumps(engine.snapshot()))
    else:
        state = "over" if engine.over else "unfinished"
        name = run_name(engine.name, engine.category)
        facts = f"score {engine.score}, time {clock(engine.time)}, {state}"
        print(f"{name}: {short} ({facts})" if (short := shortfall(engine)) else f"{name}: {facts}")
    if engine.score != replay.score:
        claim = f"it claims {brief(replay.score)}, but the true score is {engine.score}"
        print(f"stackade: false claim: {claim}", file=sys.stderr)
        return 1
    return 0


def _read(source: str) -> Replay:
    if source == "-":
        if sys.stdin is None:
            raise BadData("standard input is closed")
        return loads(sys.stdin.buffer.read(MAX_FILE_BYTES + 1))
    # Path.exists raises on a name as long as a link.
    if is_link(source) and not os.path.exists(source):  # noqa: PTH110
        return unpack(source)
    with open(source, "rb") as file:  # noqa: PTH123 (a Path would read "" as ".")
        return loads(file.read(MAX_FILE_BYTES + 1))
