"""`stackade verify`: replay a run and print its true result. Status 1 means a false claim."""

import json
import sys
from argparse import ArgumentParser, Namespace

from game.arcade.text import clock, run_name, shortfall
from game.cli.source import add_source, read
from game.core.errors import brief
from game.replay.model import play


def configure(parser: ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--json", action="store_true", help="print the final snapshot")


def run(args: Namespace) -> int:
    replay = read(args.source)
    engine = play(replay)
    if args.json:
        print(json.dumps(engine.snapshot()))
    else:
        state = "over" if engine.over else "unfinished"
        name = run_name(engine.name, engine.category)
        facts = f"score {engine.score}, time {clock(engine.time)}, {state}"
        short = shortfall(engine) or engine.outcome
        print(f"{name}: {short} ({facts})" if short else f"{name}: {facts}")
    if engine.score != replay.score:
        claim = f"it claims {brief(replay.score)}, but the true score is {engine.score}"
        print(f"stackade: false claim: {claim}", file=sys.stderr)
        return 1
    return 0
