"""For each game: its bests, and how the mode that is played most has been going."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.arcade.saving import history_chart
from game.arcade.saving.profile import Profile
from game.arcade.saving.runs import Run
from game.arcade.text import category_name, counted, result_text
from game.arcade.tower import campaign
from game.registry import GAMES

RECENT = 10
"""The latest runs are compared with as many before them."""


class Trend(NamedTuple):
    game: str
    title: str
    bests: list[tuple[str, str]]
    line: str
    chart: str
    """SVG, or nothing until two runs have a result."""


def trends(profile: Profile) -> list[Trend]:
    """History must have been loaded."""
    runs = [run for run in profile.history.runs() if run.result and run.category]
    found = []
    for name, game in GAMES.items():
        modes = Counter(run.category for run in runs if run.game == name)
        mode = max(modes, key=modes.__getitem__, default="")
        played = [run for run in runs if run.game == name and run.category == mode]
        chart = history_chart.svg(played)
        found.append(Trend(name, game.title, _bests(profile, name), _line(played), chart))
    return found


def _bests(profile: Profile, game: str) -> list[tuple[str, str]]:
    bests = sorted(profile.records.bests(game), key=lambda best: best.category)
    rows = [(category_name(best.category), best.text) for best in bests]
    if game != "tower" or not bests:
        return rows
    others = [row for row in rows if row[0] in ("Daily", "Endless")]
    return [("Campaign", campaign.total(campaign.earned(profile.records))), *others]


def _line(runs: Sequence[Run]) -> str:
    """For the runs of one mode, the latest first."""
    count = min(len(runs) // 2, RECENT)
    if not count:
        return "Play a mode twice to see a trend."
    now, before = (_mean(runs[start : start + count]) for start in (0, count))
    mode = category_name(runs[0].category)
    if count == 1:
        return f"{mode}: {now} last time, and {before} the time before."
    return f"{mode}: your last {counted(count, 'runs')} average {now}, against {before} before."


def _mean(runs: Sequence[Run]) -> str:
    return result_text(round(sum(run.result or 0 for run in runs) / len(runs)), runs[0].timed)
