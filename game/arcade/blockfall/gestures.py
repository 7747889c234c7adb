"""One finger on the well, turned into controls. Lengths are cells, with y down the screen.

A tap turns, a drag moves cell by cell, a flick down hard-drops and a flick up holds. A flick is
judged on release, so that a drag which starts fast and then stops is only ever a soft drop.
"""

from collections import deque
from typing import NamedTuple

TAP_CELLS = 0.45
TAP_MS = 400
FLICK_CELLS = 1.5
FLICK_CELLS_A_SECOND = 12
FLICK_WINDOW_MS = 120


class Touch(NamedTuple):
    x: float
    y: float
    stamp: float


class Stroke:
    def __init__(self, start: Touch) -> None:
        self._start = start
        self._x, self._y = start.x, start.y
        """Where the finger was when the piece last followed it."""
        self._recent = deque([start])
        self._strayed = False

    def move(self, to: Touch) -> list[str]:
        last = self._recent[-1]
        self._recent.append(to)
        while len(self._recent) > 2 and self._recent[1].stamp <= to.stamp - FLICK_WINDOW_MS:
            self._recent.popleft()
        self._strayed |= max(abs(to.x - self._start.x), abs(to.y - self._start.y)) > TAP_CELLS

        # No thumb goes straight: drift across the way that it is heading must not add up.
        right, down = to.x - last.x, to.y - last.y
        if abs(down) > abs(right):
            self._x += right
        else:
            self._y += down
        self._y = min(self._y, to.y)

        columns = int(to.x - self._x)
        rows = 0 if self._flick() else int(to.y - self._y)
        self._x += columns
        self._y += rows
        return ["right" if columns > 0 else "left"] * abs(columns) + ["soft_drop"] * rows

    def end(self, at: Touch) -> list[str]:
        controls = self.move(at)
        if flick := self._flick():
            if abs(at.y - self._start.y) >= FLICK_CELLS:
                controls.append("hard_drop" if flick > 0 else "hold")
        elif not self._strayed and at.stamp - self._start.stamp <= TAP_MS:
            controls.append("cw")
        return controls

    def _flick(self) -> int:
        """1 if the finger is going fast down, -1 if fast up, else 0."""
        first, last = self._recent[0], self._recent[-1]
        down = last.y - first.y
        fast = abs(down) * 1000 >= FLICK_CELLS_A_SECOND * (last.stamp - first.stamp)
        if not fast or abs(down) <= max(abs(last.x - first.x), TAP_CELLS):
            return 0
        return 1 if down > 0 else -1
