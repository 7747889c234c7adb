"""The seven pieces and how they turn: the Super Rotation System, as tables.

x runs right from the left wall and y up from the floor, both from 0. A piece turns inside a
square box, and its position is that box's bottom left corner, which may lie outside the well.
A state is 0 to 3, counted clockwise from the spawn state.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

Cell: TypeAlias = tuple[int, int]
Cells: TypeAlias = tuple[Cell, ...]
Kicks: TypeAlias = Mapping[str, Mapping[tuple[int, int], Cells]]

WIDTH = 10
VISIBLE = 20
HEIGHT = 40
"""The visible rows and the hidden ones above them."""

KINDS = "IJLOSTZ"
STATES = "0R2L"
CW, HALF, CCW = 1, 2, 3
"""Turns, as the number to add to a state, modulo 4."""

_PICTURES = {
    "I": ".... #### .... ....",
    "J": "#.. ### ...",
    "L": "..# ### ...",
    "O": "## ##",
    "S": ".## ##. ...",
    "T": ".#. ### ...",
    "Z": "##. .## ...",
}


def _states(picture: str) -> tuple[Cells, ...]:
    rows = picture.split()[::-1]
    cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    states = []
    for _ in STATES:
        states.append(tuple(sorted(cells)))
        cells = [(y, len(rows) - 1 - x) for x, y in cells]
    return tuple(states)


SHAPES = {kind: _states(picture) for kind, picture in _PICTURES.items()}
"""`SHAPES[kind][state]`: the four cells within the box, sorted."""

SPAWNS: dict[str, Cell] = dict.fromkeys(KINDS, (3, 17)) | {"O": (4, 18)}
"""Where each box starts: centred, rounding left, with the piece's top in the top visible row."""

_JLSTZ_KICKS = {
    "0R": ((0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)),
    "R0": ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),
    "R2": ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),
    "2R": ((0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)),
    "2L": ((0, 0), (1, 0), (1, 1), (0, -2), (1, -2)),
    "L2": ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),
    "L0": ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),
    "0L": ((0, 0), (1, 0), (1, 1), (0, -2), (1, -2)),
}
_I_KICKS = {
    "0R": ((0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)),
    "R0": ((0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)),
    "R2": ((0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)),
    "2R": ((0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)),
    "2L": ((0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)),
    "L2": ((0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)),
    "L0": ((0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)),
    "0L": ((0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)),
}
# SRS lets an I kick differently to the left and to the right. This table tries the same offsets
# in the order known as SRS+, so that a turn and its mirror image always do the same.
_SYMMETRIC_I_KICKS = {
    "0R": ((0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)),
    "0L": ((0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)),
    "R0": ((0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)),
    "L0": ((0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)),
    "R2": ((0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)),
    "L2": ((0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)),
    "2R": ((0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)),
    "2L": ((0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)),
}
# SRS has no half turn. These stop at four tests, so "the fifth test" is always a quarter turn's.
_HALF_KICKS = {
    "02": ((0, 0), (0, 1), (1, 1), (-1, 1)),
    "20": ((0, 0), (0, -1), (-1, -1), (1, -1)),
    "RL": ((0, 0), (1, 0), (1, 2), (1, 1)),
    "LR": ((0, 0), (-1, 0), (-1, 2), (-1, 1)),
}


def _kicks(kind: str, quarter_turns: Mapping[str, Cells]) -> dict[tuple[int, int], Cells]:
    table = {**quarter_turns, **_HALF_KICKS}
    return {
        (STATES.index(turn[0]), STATES.index(turn[1])): tests[:1] if kind == "O" else tests
        for turn, tests in table.items()
    }


KICKS = {kind: _kicks(kind, _I_KICKS if kind == "I" else _JLSTZ_KICKS) for kind in KINDS}
"""`KICKS[kind][state, new state]`: the offsets to try, in order. The first that fits is taken."""
SYMMETRIC_KICKS = KICKS | {"I": _kicks("I", _SYMMETRIC_I_KICKS)}


class Piece(NamedTuple):
    kind: str
    state: int
    x: int
    y: int

    @staticmethod
    def spawned(kind: str) -> "Piece":
        return Piece(kind, 0, *SPAWNS[kind])

    @property
    def cells(self) -> Cells:
        """Its four cells in the well, sorted."""
        kind, state, left, bottom = self
        return tuple([(left + x, bottom + y) for x, y in SHAPES[kind][state]])
