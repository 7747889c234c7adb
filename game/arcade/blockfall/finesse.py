"""Finesse and key sequences, in words."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.blockfall.finesse import Fault, Finesse
from game.blockfall.pathfinder import Key

_PRESSES = {
    Key.LEFT: ("left", "Left"),
    Key.RIGHT: ("right", "Right"),
    Key.FAR_LEFT: ("left", "Far left"),
    Key.FAR_RIGHT: ("right", "Far right"),
    Key.CW: ("cw", "Turn right"),
    Key.CCW: ("ccw", "Turn left"),
    Key.HALF: ("half", "Half turn"),
    Key.FAR_DOWN: ("soft_drop", "Far down"),
    Key.DOWN: ("soft_drop", "Down"),
}


class Press(NamedTuple):
    control: str
    label: str
    held: bool = False
    """Whether the key stays down until the piece stops."""


HOLD, DROP = Press("hold", "Hold"), Press("hard_drop", "Drop")


def presses(keys: Sequence[Key]) -> list[Press]:
    """The keys and then the drop, with a run of one key written once."""
    way = []
    for key, run in groupby(keys):
        (control, label), times = _PRESSES[key], len(list(run))
        label += f" \N{MULTIPLICATION SIGN}{times}" if times > 1 else ""
        way.append(Press(control, label, held=key.startswith("far")))
    return [*way, DROP]


def extra_presses(count: int) -> str:
    return f"{count:,} extra {'press' if count == 1 else 'presses'}"


def correction(fault: Fault) -> str:
    """Such as '2 extra presses: far left, drop'."""
    way = ", ".join(press.label.lower() for press in presses(fault.keys))
    return f"{extra_presses(fault.extra)}: {way}"


def verdict(finesse: Finesse) -> str:
    clean = 100 * finesse.clean // finesse.pieces if finesse.pieces else 100
    return f"Finesse: {extra_presses(finesse.faults)}, {clean}% clean"
