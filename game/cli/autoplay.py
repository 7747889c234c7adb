"""`stackade autoplay`: print the replay file of the coach playing Marathon without a goal."""

from argparse import ArgumentParser, Namespace

from game.blockfall import Game
from game.blockfall.coach import advise, play
from game.cli.progress import progress
from game.replay.file import dumps
from game.replay.limits import MAX_INPUTS
from game.replay.model import Input, Replay

MAX_PIECES = MAX_INPUTS // 10
"""A piece takes about six inputs, so this many always fit in a replay."""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument("--pieces", type=int, default=100, metavar="N", help="default: 100")


def run(args: Namespace) -> int:
    if not 0 <= args.pieces <= MAX_PIECES:
        raise ValueError(f"--pieces must be from 0 to {MAX_PIECES:,}")
    game = Game(args.seed, {"mode": "marathon", "endless": True})
    inputs: list[Input] = []
    with progress("playing") as report:
        while game.pieces < args.pieces and (move := advise(game)):
            inputs += play(game, move)
            report(game.pieces / args.pieces)
    print(dumps(Replay.of(game, inputs)))
    return 0
