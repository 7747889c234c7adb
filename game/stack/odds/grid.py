"""A table of probabilities, with each row packed into one Python integer.

A row holds its cells as 64-bit lanes, lowest first, so one addition or multiplication of integers
works on the whole row in C. That is what makes a two-dimensional chain affordable without NumPy,
which is a larger download than the rest of the site.

A cell is fixed point, with `ONE` as certainty. Multiplying by a `weight` moves it up into the
lane's spare bits, and `settle` brings it back down. The cells of a table add up to at most `ONE`,
so no sum of weighted rows can spill from one lane into the next. Missing cells and rows are zero.
"""

from itertools import zip_longest
from typing import TypeAlias

Grid: TypeAlias = list[int]

MAX_CELLS = 320
_LANE_BYTES = 8
_LANE_BITS = 8 * _LANE_BYTES
_WEIGHT_BITS = 23
ONE = 1 << 39

_LANE = (1 << _LANE_BITS) - 1
_EACH = ((1 << _LANE_BITS * MAX_CELLS) - 1) // _LANE
"""A 1 in every lane."""
_CELL_BITS = _EACH * (2 * ONE - 1)


def certain(index: int) -> Grid:
    """The table with everything in one cell of the diagonal."""
    return [0] * index + [ONE << _LANE_BITS * index]


def weight(factor: float) -> int:
    return round(factor * (1 << _WEIGHT_BITS))


def settle(weighted: int) -> int:
    """A row again, from a sum of rows that were each multiplied by a `weight`."""
    return weighted >> _WEIGHT_BITS & _CELL_BITS


def total(row: int) -> float:
    """The sum of a row's cells. As with casting out nines, it is a remainder."""
    return row % _LANE / ONE


def scale(grid: Grid, factors: list[float]) -> Grid:
    """Multiply each row by its factor. The last factor serves all the rows that have none."""
    weights = [weight(factor) for factor in factors]
    weights += weights[-1:] * (len(grid) - len(weights))
    return [settle(row * by) for row, by in zip(grid, weights, strict=False)]


def add(*grids: Grid) -> Grid:
    return [sum(rows) for rows in zip_longest(*grids, fillvalue=0)]


def subtract(grid: Grid, part: Grid) -> Grid:
    """Take away a part, stopping at zero in the cells where rounding has made it the larger."""
    guards = _EACH << _LANE_BITS - 1 & (1 << _LANE_BITS * _columns(grid + part)) - 1
    rest = []
    for row, less in zip_longest(grid, part, fillvalue=0):
        if less:
            # A lane that goes below zero borrows its own guard bit, and so is masked out.
            guarded = (row | guards) - less
            unspent = guarded & guards
            row = guarded & unspent - (unspent >> _LANE_BITS - 1)
        rest.append(row)
    return rest


def transpose(grid: Grid) -> Grid:
    columns = _columns(grid)
    if not columns:
        return []
    packed = b"".join([row.to_bytes(columns * _LANE_BYTES, "little") for row in grid])
    cells = memoryview(packed).cast("Q")
    return [int.from_bytes(cells[at::columns].tobytes(), "little") for at in range(columns)]


def _columns(grid: Grid) -> int:
    return -(-max(map(int.bit_length, grid), default=0) // _LANE_BITS)
