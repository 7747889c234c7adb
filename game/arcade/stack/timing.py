"""A player's timing errors, in milliseconds: negative is early and positive is late."""

from collections.abc import Sequence
from typing import NamedTuple

from game.stack.engine import Drop


def error_text(ms: float) -> str:
    whole = round(ms)
    return f"{abs(whole):,} ms {'late' if whole > 0 else 'early'}" if whole else "On time"


class Timing(NamedTuple):
    """Spreads are given as the solver's jitter: the uniform error of the same mean size.

    A mean size, unlike a variance, is what sets the loss of width, and one wild tap moves it less.
    """

    errors: Sequence[float]
    bias: float
    jitter: float
    """The spread about the bias."""
    accuracy: float
    """The spread about zero, which counts the bias against the player as the game does."""

    @classmethod
    def of(cls, drops: Sequence[Drop]) -> "Timing":
        """There must be at least one drop."""
        errors = [drop.late / drop.speed for drop in drops]
        bias = sum(errors) / len(errors)
        jitter, accuracy = (
            2 * sum(abs(error - centre) for error in errors) / len(errors) for centre in (bias, 0)
        )
        return cls(errors, bias, jitter, accuracy)
