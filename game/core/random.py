"""Seeded random numbers that never change: stored replays depend on every bit.

The generator is SplitMix64. The standard library's makes no such promise across releases.
"""

from collections.abc import MutableSequence
from typing import Any

_MASK = 2**64 - 1
_STRIDE = 0x9E3779B97F4A7C15


class Random:
    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def next(self) -> int:
        """The next 64 bits."""
        bits = self._state = (self._state + _STRIDE) & _MASK
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _MASK
        return bits ^ bits >> 31

    def skip(self, count: int) -> None:
        """Pass over so many numbers, at once."""
        self._state = (self._state + count * _STRIDE) & _MASK

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1. For small limits the bias is about 2^-60."""
        return self.next() % limit

    def shuffle(self, items: MutableSequence[Any]) -> None:
        """Fisher-Yates, from the last item down. It uses one number fewer than there are items."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
