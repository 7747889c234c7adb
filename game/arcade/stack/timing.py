"""A player's timing errors, in milliseconds: negative is early and positive is late."""

from collections.abc import Sequence
from typing import NamedTuple

from game.stack.engine import Drop

FEWEST_DROPS = 5
"""Fewer than this say too little about a player."""
SLIP = 6
"""A tap this many times the median error is a slip, such as a double tap."""
LEAST_SLIP_MS = 100
"""Nearer than this, a tap was aimed, however good the others were."""


def error_text(ms: float) -> str:
    whole = round(ms)
    return f"{abs(whole):,} ms {'late' if whole > 0 else 'early'}" if whole else "On time"


class Timing(NamedTuple):
    """Spreads are given as the solver's jitter: the uniform error of the same mean size.

    A mean size, unlike a variance, is what sets the loss of width, and one wild tap moves it less.
    """

    errors: Sequence[float]
    """All but the slips."""
    bias: float
    jitter: float
    """The spread about the bias."""
    accuracy: float
    """The spread about zero, which counts the bias against the player as the game does."""
    slips: int
    """They are left out of everything else."""

    @classmethod
    def of(cls, drops: Sequence[Drop]) -> "Timing":
        """There must be at least one drop."""
        errors = [drop.late / drop.speed for drop in drops]
        median = sorted(map(abs, errors))[len(errors) // 2]
        aimed = [error for error in errors if abs(error) <= max(SLIP * median, LEAST_SLIP_MS)]
        bias = sum(aimed) / len(aimed)
        jitter, accuracy = (
            2 * sum(abs(error - centre) for error in aimed) / len(aimed) for centre in (bias, 0)
        )
        return cls(aimed, bias, jitter, accuracy, len(errors) - len(aimed))
