"""Real bags for an opener: which openers a first bag allows, and later bags that finish one."""

from collections.abc import Generator
from typing import NamedTuple

from game.blockfall.coach import Move
from game.blockfall.coach.openers.book import BOTH_WAYS, Opener, Stage
from game.blockfall.coach.perfect import Hand
from game.blockfall.coach.puzzles.goals import FIXED, Leg, Shape
from game.blockfall.coach.puzzles.solver import Task, solve
from game.blockfall.pieces import KINDS
from game.core.random import Random

_LIMIT = 100
"""Positions searched for one stage. A bag that needs more is put back, and another drawn."""


class Deal(NamedTuple):
    opener: Opener
    queue: str
    """Whole bags."""
    legs: tuple[Leg, ...]


def bag(random: Random) -> str:
    kinds = list(KINDS)
    random.shuffle(kinds)
    return "".join(kinds)


def _legs(stage: Stage) -> list[Leg]:
    """One for each outline, since what can follow a stage depends on the outline that it leaves."""
    if not stage.ways:
        return [Leg(stage.task, FIXED[stage.goal], stage.pieces)]
    ways = Shape.drawn(*stage.ways).ways
    outlines = [sum(part.cells for part in way) for way in ways]
    groups = [
        tuple(way for way, its in zip(ways, outlines, strict=True) if its == outline)
        for outline in dict.fromkeys(outlines)
    ]
    return [Leg(stage.task, Shape(group), len(group[0])) for group in groups]


def _build(
    legs: list[Leg], board: int, hand: Hand
) -> Generator[None, None, tuple[Leg, Task] | None]:
    """The first leg that can be played, and where it ends."""
    for leg in legs:
        task = Task(board, hand, leg.goal, leg.pieces)
        if line := (yield from solve(task, _LIMIT)).line:
            return leg, _end_of(task, line)
    return None


def _end_of(task: Task, line: list[Move]) -> Task:
    for move in line:
        task = task.play(move) or task
    return task


def allowed_by(first: str) -> Generator[None, None, list[Opener]]:
    """The openers, and mirror images, whose first stage can be built from this bag."""
    found = []
    for opener in BOTH_WAYS:
        if (yield from _build(_legs(opener.stages[0]), 0, Hand(first))):
            found.append(opener)
    return found


def deal(opener: Opener, random: Random, first: str = "") -> Generator[None, None, Deal]:
    """Draw each bag until one allows its stage. `first` must be a bag that allows the opener."""
    queue, legs, board, hand = "", [], 0, Hand("")
    for stage in opener.stages:
        built = None
        while not built:
            drawn, first = first or bag(random), ""
            built = yield from _build(_legs(stage), board, hand._replace(queue=hand.queue + drawn))
        leg, end = built
        if len(opener.stages) == 1:  # Nothing follows, so any outline will do.
            leg = leg._replace(goal=Shape.drawn(*stage.ways))
        queue, board, hand = queue + drawn, end.board, end.hand
        legs.append(leg)
    return Deal(opener, queue + bag(random), tuple(legs))
