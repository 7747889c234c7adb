"""What the solver finds, and how to read a score's chances from it."""

from collections.abc import Sequence
from enum import Enum
from itertools import count
from typing import NamedTuple


class Verdict(Enum):
    SOLVED = "solved"
    BOUNDED = "bounded"
    """Every run ends, but too slowly to follow: there is only a lower bound on the mean."""
    ENDLESS = "endless"
    """Uncapped, with an upward drift: some runs never end, so there is no mean."""
    IMMORTAL = "immortal"
    """Every drop is a perfect."""


class Odds(NamedTuple):
    jitter: float
    uncapped: bool
    verdict: Verdict
    mean_score: float | None = None
    mean_score_at_least: float | None = None
    """Given in place of the mean when the verdict is BOUNDED."""
    mean_death_width: float | None = None
    growth_rate: float | None = None
    """The fraction of drops that earn growth, whether or not the cap leaves room for it."""
    survival: Sequence[float] = ()
    """The chance of a score of at least 0, 1, 2 and so on, as far as the chain was followed."""
    decay: float = 0
    """When solved, the factor by which survival goes on falling with each further level."""
    death_widths: Sequence[tuple[float, float]] = ()
    """Evenly spaced widths from 0, each with the chance that the run ends nearest to it."""

    @property
    def immortal(self) -> bool:
        return self.verdict is Verdict.IMMORTAL

    def reaches(self, score: int) -> float:
        """The chance of at least this score. Only solved odds can tell."""
        if self.verdict is not Verdict.SOLVED:
            raise ValueError(f"there is no distribution when the verdict is {self.verdict.value}")
        last = len(self.survival) - 1
        return self.survival[min(score, last)] * self.decay ** max(0, score - last)

    def chance(self, score: int) -> float:
        """The chance of exactly this score."""
        return self.reaches(score) - self.reaches(score + 1)

    def rank(self, score: int) -> float:
        """The share of runs that a score beats, with ties counted as half."""
        return 1 - self.reaches(score) + self.chance(score) / 2

    def quantile(self, share: float) -> int:
        """The lowest score that this share of runs, below 1, does not pass."""
        return next(score for score in count() if 1 - self.reaches(score + 1) >= share)
