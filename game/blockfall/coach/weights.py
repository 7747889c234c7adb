"""What the coach cares about. Whole numbers, so that every machine gives the same advice.

`python -m tools.tune` prints a new table of defaults.
"""

from typing import NamedTuple

from game.blockfall.modes import Mode


class Weights(NamedTuple):
    # The stack, for each:
    hole: int = -300  # empty cell under a filled one
    hole_row: int = -350  # row with such a cell
    overhang: int = 120  # hole that is open to the side, so that a piece can be tucked in
    cover: int = -30  # filled cell over a hole
    bump: int = -35  # step between neighbouring columns, the well aside
    cliff: int = -45  # such step beyond the second
    pit: int = -70  # cell, beyond the first, of a one-wide gap other than the well
    edge: int = -12  # change between filled and empty along a row
    ready: int = 60  # row, up to four, that only lacks the well
    side_well: int = 30  # well against a wall
    cramped_well: int = -120  # well one column from a wall
    height: int = -15  # row of the tallest column
    high: int = -25  # cell above half height
    peril: int = -200  # cell above three quarters
    slot: int = 30  # T-slot that would clear nothing yet
    slot_single: int = 160  # that would clear one row
    slot_double: int = 480  # that would clear two
    # What a placement does:
    single: int = -260
    double: int = -220
    triple: int = -140
    quad: int = 650
    mini: int = -150
    spin_single: int = 130
    spin_double: int = 850
    spin_triple: int = 1100
    perfect: int = 1200
    wasted_t: int = -130
    # What it leaves in hand:
    back_to_back: int = 150
    held_t: int = 70
    held_i: int = 50


TUNED = Weights()

_NO_SPINS = dict.fromkeys(
    ("slot", "slot_single", "slot_double", "wasted_t", "held_t", "back_to_back", "perfect"), 0
)
_CLASSIC = TUNED._replace(**_NO_SPINS)
_RACE = _CLASSIC._replace(
    **dict.fromkeys(("single", "double", "triple", "quad", "ready", "held_i"), 0),
    **dict.fromkeys(("mini", "spin_single", "spin_double", "spin_triple"), 0),
)


def weights_for(mode: Mode) -> Weights:
    """Classic pays nothing for a spin, and against the clock one line is as good as another."""
    return _RACE if mode.timed else TUNED if mode.modern else _CLASSIC
