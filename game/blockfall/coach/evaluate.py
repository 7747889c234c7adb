"""How good a stack is: a weighted sum of its features, each counted with a few bit operations.

The *well* is the lowest column, where an I would score a quad. A *T-slot* is a gap under a ledge
that a T can be spun into. A stack with one is judged as if the T were already there, so that the
ledge is not mistaken for a hole.
"""

from collections.abc import Callable

from game.blockfall.bitboard import COLUMN, FORMS, INSIDE, ROW, SPARE, clear, shadow
from game.blockfall.coach.weights import Weights
from game.blockfall.pieces import VISIBLE, WIDTH

_ROWS = (1 << (VISIBLE + 4) * ROW) - 1  # No higher: shorter numbers are quicker.
_COLUMN, _SPARE, _INSIDE = COLUMN & _ROWS, SPARE & _ROWS, INSIDE & _ROWS
_COLUMNS = [_COLUMN << x for x in range(WIDTH)]
_PAIRS = [
    sum(_COLUMNS[x] for x in range(WIDTH - 1) if x not in (well - 1, well)) for well in range(WIDTH)
]
"""For each well, the left columns of the neighbouring pairs that do not include it."""
_BANKS = [_COLUMNS[well - 1] if 0 < well < WIDTH - 1 else 0 for well in range(WIDTH)]
_T_DOWN = FORMS["T"][2].mask


def well_of(board: int) -> int:
    """The lowest column; of several, the rightmost."""
    roofed = shadow(board)
    floor = ((roofed | SPARE) + 1 & ~(roofed | SPARE)).bit_length() // ROW * ROW
    return (~roofed >> floor & (1 << WIDTH) - 1).bit_length() - 1


def evaluator(weights: Weights, slots: bool) -> Callable[[int], int]:
    """A function from a board to its value. `slots` says whether to look for T-slots.

    This is the coach's inner loop, so the weights are bound to local names once.
    """
    hole, hole_row, overhang, cover, bump, cliff, pit, edge, ready = weights[:9]
    height, high, peril = weights.height, weights.high, weights.peril
    slot_values = weights.slot, weights.slot_single, weights.slot_double
    sides = weights.side_well, weights.cramped_well
    well_values = (*sides, *[0] * (WIDTH - 4), *reversed(sides))
    row, two_rows, a_row = ROW, 2 * ROW, (1 << WIDTH) - 1
    half, three_quarters = VISIBLE // 2 * ROW, VISIBLE * 3 // 4 * ROW
    column, spare, inside = _COLUMN, _SPARE, _INSIDE

    def evaluate(board: int) -> int:
        value = 0
        roofed = shadow(board)
        if holes := roofed ^ board:
            if slots and (
                centres := board << row + 1
                & board << row - 1
                & (holes << 1 ^ holes >> 1)
                & (board >> row + 1 ^ board >> row - 1)
                & ~(roofed | roofed << row | board << 1 | board >> 1 | roofed << 1 & roofed >> 1)
                & inside
            ):
                board |= _T_DOWN << centres.bit_length() - row - 2
                cleared, lines = clear(board)
                value = slot_values[lines]
                board = cleared if lines == 2 else board
                roofed = shadow(board)
                holes = roofed ^ board
            if holes:
                sky = inside & ~roofed
                above = holes << row
                above |= above << row
                above |= above << two_rows
                value += (
                    hole * holes.bit_count()
                    + hole_row * (holes + inside & spare).bit_count()
                    + overhang * (holes & (sky << 1 & sky << 2 | sky >> 1 & sky >> 2)).bit_count()
                    + cover * (above & board).bit_count()
                )

        walled = roofed | spare
        floor = (walled + 1 ^ walled).bit_length() // row * row
        well = (~walled >> floor & a_row).bit_length() - 1
        shaft = _COLUMNS[well]
        steps = (roofed ^ roofed >> 1) & _PAIRS[well] | (roofed ^ roofed >> 2) & _BANKS[well]
        gaps = (walled << 1 | 1) & walled >> 1 & ~(walled | shaft)
        lacking = (((board | shaft) >> floor) + column & spare).bit_count()
        top = board.bit_length()
        value += (
            bump * steps.bit_count()
            + cliff * (steps & steps >> two_rows).bit_count()
            + pit * (gaps & gaps >> row).bit_count()
            + edge * ((board ^ board >> 1) & _PAIRS[well]).bit_count()
            + ready * (lacking if lacking < 4 else 4)
            + well_values[well]
            + height * ((top + row - 1) // row)
        )
        if top > half:
            value += high * (roofed >> half).bit_count()
            value += peril * (roofed >> three_quarters).bit_count()
        return value

    return evaluate
