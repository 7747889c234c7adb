"""What the coach cares about. Whole numbers, so that every machine gives the same advice.

`python -m tools.tune` prints a new table of defaults.
"""

from typing import NamedTuple

from game.blockfall.modes import Mode


class Weights(NamedTuple):
    # The stack, for each:
    hole: int = -300  # empty cell under a filled one
    hole_row: int = -194  # row with such a cell
    overhang: int = 71  # hole that is open to the side, so that a piece can be tucked in
    cover: int = -42  # filled cell over a hole
    bump: int = -41  # step between neighbouring columns, the well aside
    cliff: int = -48  # such step beyond the second
    pit: int = -95  # cell, beyond the first, of a one-wide gap other than the well
    edge: int = 4  # change between filled and empty along a row
    ready: int = 68  # row, up to four, that only lacks the well
    side_well: int = -12  # well against a wall
    cramped_well: int = -81  # well one column from a wall
    height: int = -27  # row of the tallest column
    high: int = -33  # cell above half height
    peril: int = -86  # cell above three quarters
    slot: int = 38  # T-slot that would clear nothing yet
    slot_single: int = 408  # that would clear one row
    slot_double: int = 810  # that would clear two
    # What a placement does:
    single: int = -325
    double: int = -188
    triple: int = -208
    quad: int = 983
    mini: int = -156
    spin_single: int = 207
    spin_double: int = 1424
    spin_triple: int = 483
    perfect: int = 1200
    wasted_t: int = -67
    # What it leaves in hand:
    back_to_back: int = 115
    held_t: int = 60
    held_i: int = 83


TUNED = Weights()

_NO_SPINS = dict.fromkeys(
    ("slot", "slot_single", "slot_double", "wasted_t", "held_t", "back_to_back", "perfect"), 0
)
# With no T-slots to build beside it, the well is best against a wall, where people keep it.
_CLASSIC = TUNED._replace(**_NO_SPINS, side_well=30)
_RACE = _CLASSIC._replace(
    **dict.fromkeys(("single", "double", "triple", "quad", "ready", "held_i"), 0),
    **dict.fromkeys(("mini", "spin_single", "spin_double", "spin_triple"), 0),
)


def weights_for(mode: Mode) -> Weights:
    """Classic pays nothing for a spin, and against the clock one line is as good as another."""
    return _RACE if mode.timed else TUNED if mode.modern else _CLASSIC
