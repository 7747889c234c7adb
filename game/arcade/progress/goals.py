"""The goals. Each is a target for one mark: the most that the player has ever made of a measure.

Marks only rise, and two devices keep the higher, so a goal that is earned stays earned. A time is
kept as minus its milliseconds, so that higher is always better.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from game.arcade.looks import PALETTE, SKIN
from game.arcade.saving.items import Collection, Merge
from game.arcade.settings import Setting
from game.arcade.text import clock
from game.replay.document import field

Marks: TypeAlias = Mapping[str, int]
MARKS = Collection("marks", lambda data: int(field(data, "most", int)), Merge.HIGHEST, rank=int)


class Goal(NamedTuple):
    text: str
    measure: str
    target: int
    address: str
    """Where to try for it."""
    look: str = ""
    """The palette or skin that it unlocks."""

    def earned(self, marks: Marks) -> bool:
        return self.measure in marks and marks[self.measure] >= self.target

    def share(self, marks: Marks) -> float:
        """How much of the way has been come, from 0 to 1."""
        if self.earned(marks):
            return 1
        mark = marks.get(self.measure, 0)
        return max(self.target / mark if mark < 0 else mark / self.target, 0)

    def standing(self, marks: Marks) -> str:
        """Such as '12 of 25'. Nothing where there is nothing to count."""
        mark = marks.get(self.measure, 0)
        if self.earned(marks) or not mark:
            return ""
        return f"Your best is {clock(-mark)}" if mark < 0 else f"{mark:,} of {self.target:,}"


_MARATHON, _SPRINT = "#blockfall?mode=marathon", "#blockfall?mode=sprint"
AREAS: Mapping[str, Sequence[Goal]] = {
    "Stack": (
        Goal("Make a perfect drop", "stack-perfects", 1, "#stack"),
        Goal("Stack 10 slabs", "stack-slabs", 10, "#stack", "sunset"),
        Goal("Make 5 perfects in a row", "stack-run", 5, "#stack", "candy"),
        Goal("Stack 25 slabs", "stack-slabs", 25, "#stack"),
        Goal("Make 25 perfects in one run", "stack-perfects", 25, "#stack"),
        Goal("Stack 50 slabs", "stack-slabs", 50, "#stack", "ink"),
        Goal("Make 15 perfects in a row", "stack-run", 15, "#stack"),
        Goal("Stack 100 slabs", "stack-slabs", 100, "#stack"),
    ),
    "Tower Stack": (
        Goal("Complete a tower", "tower-levels", 1, "#tower"),
        Goal("Complete 8 levels", "tower-levels", 8, "#campaign", "forest"),
        Goal("Earn three stars on 5 levels", "tower-mastered", 5, "#campaign"),
        Goal("Place 15 blocks in an endless run", "tower-endless", 15, "#tower?endless=true"),
        Goal("Earn 48 stars", "tower-stars", 48, "#campaign"),
        Goal("Place 30 blocks in an endless run", "tower-endless", 30, "#tower?endless=true"),
        Goal("Complete all 32 levels", "tower-levels", 32, "#campaign"),
        Goal("Earn all 96 stars", "tower-stars", 96, "#campaign"),
    ),
    "Blockfall": (
        Goal("Clear 10 lines in one run", "lines", 10, "#blockfall", "flat"),
        Goal("Clear four lines at once", "quads", 1, _MARATHON),
        Goal("Finish a 40-line Sprint", "sprint-lines", 40, _SPRINT),
        Goal("Dig to the floor", "dug", 1, "#blockfall?mode=dig"),
        Goal("Make a T-spin", "spins", 1, _MARATHON),
        Goal("Make a combo of 4", "combo", 4, _MARATHON),
        Goal("Last 2 minutes in Survival", "survival", 120, "#blockfall?mode=survival"),
        Goal("Sprint 40 lines in under 2 minutes", "sprint-time", -119_999, _SPRINT, "jewel"),
        Goal("Score 20,000 in Ultra", "ultra", 20_000, "#blockfall?mode=ultra"),
        Goal("Clear 150 lines in one run", "lines", 150, _MARATHON),
        Goal("Make an all clear", "all-clears", 1, _MARATHON),
        Goal("Sprint 40 lines in under a minute", "sprint-time", -59_999, _SPRINT),
    ),
    "Today": (
        Goal("Finish a daily challenge", "dailies", 1, "#today"),
        Goal("Keep a 3-day streak", "streak", 3, "#today", "ocean"),
        Goal("Finish all four of one day's challenges", "dailies", 4, "#today"),
        Goal("Keep a 7-day streak", "streak", 7, "#today", "gold"),
        Goal("Keep a 30-day streak", "streak", 30, "#today"),
    ),
    "Puzzles": (
        Goal("Solve a puzzle at the first try", "puzzles", 1, "#puzzles"),
        Goal("Solve 5 puzzles at the first try", "puzzles", 5, "#puzzles", "pastel"),
        Goal("Solve 50 puzzles at the first try", "puzzles", 50, "#puzzles"),
        Goal("Raise your puzzle rating by 400", "rating-gain", 400, "#puzzles"),
    ),
    "Versus": (
        Goal("Beat a bot", "ladder", 1, "#versus"),
        Goal("Beat level 3 or higher", "ladder", 3, "#versus?bot=3", "neon"),
        Goal("Beat level 5 or higher", "ladder", 5, "#versus?bot=5"),
        Goal("Beat level 8", "ladder", 8, "#versus?bot=8"),
    ),
}
"""Each area's goals, the easiest first."""
GOALS = [goal for goals in AREAS.values() for goal in goals]
UNLOCKS = {goal.look: goal for goal in GOALS if goal.look}


def earned(marks: Marks) -> list[Goal]:
    return [goal for goal in GOALS if goal.earned(marks)]


def within_reach(marks: Marks) -> Goal | None:
    """Of the two easiest that are left in each area, the nearest to being earned."""
    left = ([goal for goal in goals if not goal.earned(marks)] for goals in AREAS.values())
    easiest = [goal for goals in left for goal in goals[:2]]
    return max(easiest, key=lambda goal: goal.share(marks), default=None)


def is_unlocked(look: str, marks: Marks) -> bool:
    return look not in UNLOCKS or UNLOCKS[look].earned(marks)


def setting_of(look: str) -> Setting:
    return PALETTE if look in (PALETTE.choices or ()) else SKIN


def prize(look: str) -> str:
    return f"the {look.capitalize()} {'palette' if setting_of(look) is PALETTE else 'skin'}"


def news(goals: Sequence[Goal]) -> str:
    """One line about goals that have just been earned."""
    what = f"Goal earned: {goals[0].text}." if len(goals) == 1 else f"{len(goals)} goals earned."
    looks = [goal.look for goal in goals if goal.look]
    if len(looks) > 1:
        return f"{what} Find {len(looks)} new looks in Progress."
    return f"{what} Find {prize(looks[0])} in Progress." if looks else what
