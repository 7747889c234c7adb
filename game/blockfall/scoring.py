"""What a lock is worth. These are pure functions, so a search can score moves it never plays."""

from typing import Literal, NamedTuple, TypeAlias

Spin: TypeAlias = Literal["none", "mini", "full"]

SOFT_DROP_POINTS = 1
HARD_DROP_POINTS = 2
"""For each cell, under modern rules, at any level."""

CLEAR_POINTS: dict[Spin, tuple[int, ...]] = {
    "none": (0, 100, 300, 500, 800),
    "mini": (100, 200, 400),
    "full": (400, 800, 1200, 1600),
}
PERFECT_POINTS = (0, 800, 1200, 1800, 2000)
COMBO_POINTS = 50

FIFTH_KICK = 4
T_CORNERS = (
    (((0, 2), (2, 2)), ((0, 0), (2, 0))),
    (((2, 2), (2, 0)), ((0, 2), (0, 0))),
    (((0, 0), (2, 0)), ((0, 2), (2, 2))),
    (((0, 2), (0, 0)), ((2, 2), (2, 0))),
)
"""For each state of the T: the two corners of its box that it points at, then the two behind."""


def spin_of(front: int, back: int, kick: int) -> Spin:
    """Classify a T whose last movement was a turn.

    `front` and `back` count its filled corners, and `kick` is the test that fitted, from 0.
    """
    if front + back < 3:
        return "none"
    return "full" if front == 2 or kick == FIFTH_KICK else "mini"


class Chain(NamedTuple):
    """What one lock hands on to the next."""

    clears: int = 0
    """Locks in a row that cleared lines."""
    hard_clears: int = 0
    """Clears in a row that were quads or spins."""

    @property
    def combo(self) -> int:
        return max(self.clears - 1, 0)

    @property
    def back_to_back(self) -> int:
        return max(self.hard_clears - 1, 0)


def classic_points(lines: int) -> int:
    """At level 1."""
    return _look_up(CLEAR_POINTS["none"], lines)


def modern_points(lines: int, spin: Spin, perfect: bool, chain: Chain) -> tuple[int, Chain]:
    """A lock's points at level 1, and the chain after it. `perfect` is an emptied well."""
    if not lines:
        return CLEAR_POINTS[spin][0], Chain(0, chain.hard_clears) if chain.clears else chain
    hard = lines >= 4 or spin != "none"
    chain = Chain(chain.clears + 1, chain.hard_clears + 1 if hard else 0)
    points = _look_up(CLEAR_POINTS[spin], lines)
    if chain.back_to_back:
        points = points * 3 // 2
    if perfect:
        points += _look_up(PERFECT_POINTS, lines)
    return points + COMBO_POINTS * chain.combo, chain


def _look_up(table: tuple[int, ...], lines: int) -> int:
    # A starting position may hold full rows, and so clear more lines than a piece could.
    return table[min(lines, len(table) - 1)]
