"""A link's inputs as it holds them, read only where they are asked for.

A few kilobytes of link can hold 750,000 inputs, and making a tuple of each would block a page.
"""

import struct
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from operator import itemgetter
from typing import overload

from game.replay.model import Input

_BLOCK = 1024
_GAP_BYTES = 4


class Columns(Sequence[Input]):
    """It equals the list of the same inputs, and a slice of it is a list."""

    def __init__(self, names: list[str], codes: bytes, gaps: bytes) -> None:
        """For each input, `codes` has an index of `names`, and `gaps` the ms since the last one."""
        self.names, self.codes, self.gaps = names, codes, gaps
        self._starts = [0]
        self._open: tuple[int, list[Input]] = -1, []
        for block in range(-(-len(codes) // _BLOCK)):
            self._starts.append(self._starts[-1] + sum(self._gaps(block)))

    @property
    def last_time(self) -> int:
        return self._starts[-1]

    def __len__(self) -> int:
        return len(self.codes)

    def __iter__(self) -> Iterator[Input]:
        return chain.from_iterable(map(self._block, range(len(self._starts) - 1)))

    @overload
    def __getitem__(self, index: int) -> Input: ...
    @overload
    def __getitem__(self, index: slice) -> list[Input]: ...
    def __getitem__(self, index: int | slice) -> Input | list[Input]:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self._block(each // _BLOCK)[each % _BLOCK] for each in at]
        return self._block(at // _BLOCK)[at % _BLOCK]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | Columns) and list(self) == list(other)

    def count_until(self, time: int) -> int:
        """How many inputs there are up to and including a time."""
        block = bisect_right(self._starts, time, hi=len(self._starts) - 1) - 1
        if block < 0:
            return 0
        return block * _BLOCK + bisect_right(self._block(block), time, key=itemgetter(0))

    def _gaps(self, block: int) -> tuple[int, ...]:
        count = min(_BLOCK, len(self) - block * _BLOCK)
        return struct.unpack_from(f"<{count}I", self.gaps, block * _BLOCK * _GAP_BYTES)

    def _block(self, block: int) -> list[Input]:
        if self._open[0] != block:
            times = accumulate(self._gaps(block), initial=self._starts[block])
            next(times)
            codes = self.codes[block * _BLOCK : (block + 1) * _BLOCK]
            self._open = block, list(zip(times, map(self.names.__getitem__, codes), strict=True))
        return self._open[1]
