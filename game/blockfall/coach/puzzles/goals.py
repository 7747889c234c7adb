"""What a puzzle asks for. Play and the search both judge a line through `after`, so they agree.

A goal is a value. `after` a placement it gives what is still to do: `MET`, another goal, or None
if the placement has spoilt it. `hopeless` is a quick count that may miss, but is never wrong: it
takes the board, the kinds of piece at hand and how many placements are left.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.blockfall.bitboard import COLUMN, FULL_ROW, ROW, SPARE, clear, pack, shadow
from game.blockfall.pieces import KINDS, WIDTH
from game.blockfall.scoring import Spin
from game.blockfall.well import EMPTY
from game.core.errors import BadData

_GREY_ONLY = str.maketrans(dict.fromkeys(KINDS, EMPTY))


class Step(NamedTuple):
    """One placement. Cells are bits of a board."""

    kind: str
    cells: int
    spin: Spin
    full: int
    """The cells of the rows that it clears."""
    lines: int
    board: int
    """Once they have gone."""

    @staticmethod
    def on(board: int, kind: str, cells: int, spin: Spin) -> "Step":
        board |= cells
        if not (ends := board + COLUMN & SPARE):
            return Step(kind, cells, spin, 0, 0, board)
        after, lines = clear(board)
        return Step(kind, cells, spin, ends - (ends >> WIDTH), lines, after)

    def lower(self, cells: int) -> int:
        """Where some cells are once the rows have cleared."""
        return clear(cells | self.full)[0] if self.full else cells


class Goal(Protocol):
    def after(self, step: Step) -> "Goal | None": ...

    def hopeless(self, board: int, kinds: str, left: int) -> bool: ...


class Leg(NamedTuple):
    """A goal as it is set to a player. A puzzle has one, and an opener one for each bag."""

    task: str
    """In words."""
    goal: Goal
    pieces: int
    """The most that it may take."""


class _Met:
    def after(self, step: Step) -> Goal:
        return self

    def hopeless(self, board: int, kinds: str, left: int) -> bool:
        return False


MET: Goal = _Met()


def _gaps(board: int, rows: int) -> int:
    """The fewest cells that would complete so many rows."""
    gaps = [WIDTH] * rows
    while board:
        gaps.append(WIDTH - (board & FULL_ROW).bit_count())
        board >>= ROW
    return sum(sorted(gaps)[:rows])


class PerfectClear(NamedTuple):
    def after(self, step: Step) -> Goal:
        return self if step.board else MET

    def hopeless(self, board: int, kinds: str, left: int) -> bool:
        empty = -(-board.bit_length() // ROW) * WIDTH - board.bit_count()
        return empty % 2 == 1 or empty + WIDTH * (empty % 4 == 2) > 4 * left


class Clear(NamedTuple):
    """So many lines with one piece."""

    lines: int
    spin: bool = False

    def after(self, step: Step) -> Goal:
        return MET if step.lines >= self.lines and (step.spin == "full" or not self.spin) else self

    def hopeless(self, board: int, kinds: str, left: int) -> bool:
        needs = "T" if self.spin else "I" if self.lines == 4 else ""
        return needs not in kinds or _gaps(board, self.lines) > 4 * left


class Lines(NamedTuple):
    """So many in all."""

    lines: int

    def after(self, step: Step) -> Goal:
        return MET if step.lines >= self.lines else Lines(self.lines - step.lines)

    def hopeless(self, board: int, kinds: str, left: int) -> bool:
        return _gaps(board, self.lines) > 4 * left


class Combo(NamedTuple):
    """So many pieces in a row that each clear a line."""

    length: int
    so_far: int = 0

    def after(self, step: Step) -> Goal:
        so_far = self.so_far + 1 if step.lines else 0
        return MET if so_far == self.length else Combo(self.length, so_far)

    def hopeless(self, board: int, kinds: str, left: int) -> bool:
        return self.length - self.so_far > left


class Dig(NamedTuple):
    """Clear every row that has a grey cell."""

    grey: int

    def after(self, step: Step) -> Goal:
        return Dig(grey) if (grey := step.lower(self.grey)) else MET

    def hopeless(self, board: int, kinds: str, left: int) -> bool:
        ends = self.grey + (SPARE - COLUMN) & SPARE
        return (ends - (ends >> WIDTH) & ~board).bit_count() > 4 * left


class NoHoles(NamedTuple):
    """Leave no empty cell under a filled one."""

    def after(self, step: Step) -> Goal:
        return MET if shadow(step.board) == step.board else self

    def hopeless(self, board: int, kinds: str, left: int) -> bool:
        return False


class Part(NamedTuple):
    """One piece of a shape."""

    kind: str
    cells: int
    spin_lines: int = 0
    """How many lines it must clear with a T-spin, if it must."""

    def is_made_by(self, step: Step) -> bool:
        spun = step.spin == "full" and step.lines >= self.spin_lines
        return self.cells == step.cells and self.kind == step.kind and (spun or not self.spin_lines)


class Shape(NamedTuple):
    """Put every part of any one of the `ways` in its place, and no piece anywhere else."""

    ways: tuple[tuple[Part, ...], ...]

    def after(self, step: Step) -> Goal | None:
        ways = [
            tuple([p._replace(cells=step.lower(p.cells)) for p in way if not p.is_made_by(step)])
            for way in self.ways
            if any(part.is_made_by(step) for part in way)
        ]
        if not ways:
            return None
        return Shape(tuple(ways)) if all(ways) else MET

    def hopeless(self, board: int, kinds: str, left: int) -> bool:
        return False

    @staticmethod
    def drawn(*pictures: str) -> "Shape":
        """From pictures, top row first, that have one piece of each kind at most.

        A capital is a part, `t` is a T that spins in, and `#` is filled already.
        """
        return Shape(tuple(_parts(picture.split()[::-1]) for picture in pictures))


def _parts(rows: list[str]) -> tuple[Part, ...]:
    parts = []
    for mark in f"{KINDS}t":
        if cells := pack([re.sub(f"[^{mark}]", EMPTY, row) for row in rows]):
            lines = sum("t" in row and EMPTY not in row for row in rows) if mark == "t" else 0
            parts.append(Part(mark.upper(), cells, lines))
    return tuple(parts)


FIXED: dict[str, Goal] = {
    "perfect": PerfectClear(),
    "tss": Clear(1, spin=True),
    "tsd": Clear(2, spin=True),
    "tst": Clear(3, spin=True),
    "quad": Clear(4),
    "tidy": NoHoles(),
}


def named(name: str, rows: Sequence[str]) -> Goal:
    """The goal that a link calls `name`, on rows given floor first. Any fault raises BadData."""
    if counted := re.fullmatch("(lines|combo)([1-9][0-9]?)", name):
        return Lines(int(counted[2])) if counted[1] == "lines" else Combo(int(counted[2]))
    if name == "dig":
        if grey := pack([row.translate(_GREY_ONLY) for row in rows]):
            return Dig(grey)
        raise BadData("there is no grey row to dig")
    if name not in FIXED:
        raise BadData(f"its goal must be one of {', '.join(FIXED)}, dig, lines2, combo3 and so on")
    return FIXED[name]
