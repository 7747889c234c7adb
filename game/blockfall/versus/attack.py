"""What a clear sends, in rows. It is a pure function, so a search can weigh moves it never plays.

Stored replays rely on every number here.
"""

from game.blockfall.scoring import Spin

CLEAR_ROWS: dict[Spin, tuple[int, ...]] = {
    "none": (0, 0, 1, 2, 4),
    "mini": (0, 0, 1),
    "full": (0, 2, 4, 6),
}
"""By the number of lines."""
BACK_TO_BACK_ROWS = 1
COMBO_ROWS = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5)
"""For the first clear of a combo, the second, and so on. The last figure holds from there on."""
PERFECT_ROWS = 10

READY_MS = 500
"""How long an attack waits in the queue before it can rise."""
MOST_RISING = 8
"""Rows that one lock can bring up."""


def attack(lines: int, spin: Spin, combo: int, back_to_back: int, perfect: bool) -> int:
    """`combo` and `back_to_back` are those of the `Chain` after the lock: 0 for a first clear."""
    if not lines:
        return 0
    if perfect:
        return PERFECT_ROWS
    # A starting position may hold full rows, and so clear more lines than a piece could.
    by_lines = CLEAR_ROWS[spin]
    rows = by_lines[min(lines, len(by_lines) - 1)] + COMBO_ROWS[min(combo, len(COMBO_ROWS) - 1)]
    return rows + BACK_TO_BACK_ROWS if back_to_back else rows
