"""The constants of Stack, which the engine plays by and the solver solves.

Lengths are whole millionths of the starting width, and speeds are lengths per millisecond.
"""

from math import ceil
from typing import NamedTuple


class Rules(NamedTuple):
    width: int = 1_000_000
    travel: int = 250_000
    """How far the slider goes beyond the larger of its own width and the starting width."""
    start_speed: int = 1_000
    ramp: int = 20
    top_speed: int = 3_200
    tolerance: int = 31_250
    """The largest offset that still counts as a perfect."""
    streak: int = 8
    """The perfects in a row that come before the first one that grows."""
    growth: int = 62_500
    start: int = 1_000_000
    """The width of the first slab, and the cap on growth. Only a daily changes it."""

    def speed(self, placed: int) -> int:
        return min(self.top_speed, self.start_speed + self.ramp * placed)

    def reach(self, width: int) -> int:
        """How far a slider of this width goes on each side of the top's centre."""
        return max(width, self.width) + self.travel

    @property
    def top_level(self) -> int:
        """The number of slabs placed when the speed reaches its ceiling."""
        return ceil((self.top_speed - self.start_speed) / self.ramp)


RULES = Rules()


class Look(NamedTuple):
    """What the picture keeps of the original's. No rule depends on it. Angles are in degrees."""

    turn: int = 45
    pitch: int = 45
    shades: tuple[float, float, float] = (1.0, 0.82, 0.7)
    """The brightness of the top, right and left faces."""
    height: float = 0.17
    """Of a slab, in starting widths."""
    hue_step: int = 5


LOOK = Look()
