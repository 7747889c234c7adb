"""`stackade odds`: solve Stack for a player of a given accuracy."""

import json
from argparse import ArgumentParser, Namespace

from game.arcade.stack.lab import report
from game.stack.odds import MAX_JITTER, finish, solve
from game.stack.odds.solver import weighing

FIELDS = (
    "jitter",
    "uncapped",
    "immortal",
    "mean_score",
    "mean_score_at_least",
    "mean_death_width",
    "growth_rate",
)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--jitter",
        type=float,
        required=True,
        metavar="MS",
        help=f"timing errors are uniform within this, from 0 to {MAX_JITTER}",
    )
    parser.add_argument("--uncapped", action="store_true", help="let growth pass the first width")
    parser.add_argument(
        "--sensitivity", action="store_true", help="also weigh jitter, speed, ramp and growth"
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: Namespace) -> int:
    odds = solve(args.jitter, args.uncapped)
    weights = finish(weighing(odds)) if args.sensitivity else None
    if args.json:
        figures = {name: getattr(odds, name) for name in FIELDS} | {"verdict": odds.verdict.value}
        if args.sensitivity:
            figures["sensitivity"] = weights and weights._asdict()
        print(json.dumps(figures))
        return 0
    print(report.verdict(odds))
    for label, value in report.figures(odds) + (report.weights(weights) if weights else []):
        print(f"  {label:<32}{value}")
    if args.sensitivity and not weights:
        print(report.NO_WEIGHTS)
    return 0
