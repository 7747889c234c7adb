"""`stackade perft`: print the number of ways to place a queue of pieces."""

from argparse import ArgumentParser, Namespace

from game.blockfall.coach.perft import perft
from game.cli.progress import progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("queue", metavar="QUEUE", help="piece letters in order, such as TIO")


def run(args: Namespace) -> int:
    with progress("counting") as report:
        count = perft(args.queue, report)
    print(count)
    return 0
