"""History's chart: the result of each run in the order of play, under the best so far."""

from collections.abc import Sequence
from operator import attrgetter

from game.arcade import chart
from game.arcade.saving.runs import Run
from game.arcade.text import clock

MOST_DOTS = 200
"""More than this would be one smear, so a longer history is sampled evenly."""
_SCORE = chart.Axis(
    "Score, and best so far", lambda v: f"{v / 1000:g}k" if v >= 10_000 else f"{v:,g}", whole=True
)
_SECONDS = chart.Axis("Time, and best so far", lambda v: clock(int(v * 1000), 0), whole=True)


def lines(runs: Sequence[Run]) -> tuple[list[float], list[float]]:
    """The results, and the best after each. Times are in seconds."""
    timed = runs[0].timed
    results = [(run.result or 0) / (1000 if timed else 1) for run in runs]
    best, bests = results[0], []
    for result in results:  # Several times as quick as calling `min` for each.
        if (result < best) == timed:
            best = result
        bests.append(best)
    return results, bests


def svg(runs: Sequence[Run]) -> str:
    """For the runs of one category, in any order. Empty until two of them have a result."""
    runs = sorted(filter(attrgetter("result"), runs), key=attrgetter("at"))
    if len(runs) < 2:
        return ""
    shown = [*range(0, len(runs) - 1, len(runs) // MOST_DOTS + 1), len(runs) - 1]
    results, bests = ([(index + 1, line[index]) for index in shown] for line in lines(runs))
    return chart.svg(
        f"Results of {len(runs)} runs, from {runs[0].text} to {runs[-1].text}",
        chart.Axis("Run", whole=True),
        _SECONDS if runs[0].timed else _SCORE,
        [chart.Series(bests), chart.Series(results, "dots", "muted")],
        size=(400, 190),
    )
