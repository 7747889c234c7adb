"""Garbage that is still to come: Dig's buried rows, and Survival's tide. Times are game ms."""

from game.blockfall.deal import Holes
from game.blockfall.modes import Mode
from game.blockfall.well import garbage_row
from game.core.copying import shallow

ROWS_ON_SHOW = 10
FIRST_GAP_MS = 4000
GAP_STEP_MS = 50
LEAST_GAP_MS = 500


class Supply:
    def __init__(self, seed: int, mode: Mode) -> None:
        self._holes = Holes(seed)
        self._buried: tuple[int, ...] = ()
        """The holes of the rows under the floor, the highest first."""
        self._gap = FIRST_GAP_MS
        self.due = FIRST_GAP_MS if mode.rising else None
        """When the tide next rises."""

    def copy(self) -> "Supply":
        twin = shallow(self)
        twin._holes = self._holes.copy()
        return twin

    def bury(self, rows: int) -> list[str]:
        """Lay the rows to be dug. Returns the top ones, floor first, and keeps the rest."""
        holes = self._holes.take(rows)
        self._buried = tuple(reversed(holes[:-ROWS_ON_SHOW]))
        return [garbage_row(hole) for hole in holes[-ROWS_ON_SHOW:]]

    def refill(self, rows: int) -> tuple[int, ...]:
        """The holes of the rows that take the place of so many dug, while any are left."""
        holes, self._buried = self._buried[:rows], self._buried[rows:]
        return holes

    def tide(self, now: int) -> list[int]:
        """The hole of the row that is due now. The next comes a little sooner than this did."""
        self._gap = max(self._gap - GAP_STEP_MS, LEAST_GAP_MS)
        self.due = now + self._gap
        return self._holes.take(1)
