"""What a player would say of a stack or a placement, with no weights in it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.blockfall.bitboard import COLUMN, INSIDE, ROW, SPARE, clear, pack_cells, shadow
from game.blockfall.coach.evaluate import COLUMNS, heights_of
from game.blockfall.coach.situation import Move
from game.blockfall.coach.slots import Slot, find_slot
from game.blockfall.pieces import VISIBLE, WIDTH

LINES = ("", "single", "double", "triple", "quad")
PERFECT = "a perfect clear"


class Stack(NamedTuple):
    """The ledge of a T-slot is no hole, so a stack is measured with the T in its slot."""

    slot: Slot | None
    holes: int
    cover: int
    """Filled cells with a hole somewhere under them."""
    pits: frozenset[int]
    """The columns, besides the shaft, that are three or more lower than both their neighbours."""
    steps: int
    """The sum of the steps from column to column, the shaft aside."""
    shaft: int
    ready: int
    """The rows that lack only the shaft."""
    height: int

    @staticmethod
    def of(board: int, slots: bool) -> "Stack":
        slot = find_slot(board, shadow(board)) if slots else None
        height = (board.bit_length() + ROW - 1) // ROW
        if slot:
            board = slot.board
            second = find_slot(board, shadow(board)) if slot.lines >= 2 else None
            board = second.board if second else board
        roofed = shadow(board)
        holes, heights = roofed ^ board, heights_of(roofed)
        shaft = heights.index(min(heights))
        walled = [2 * VISIBLE, *heights, 2 * VISIBLE]
        pits = {x for x in range(WIDTH) if min(walled[x], walled[x + 2]) - heights[x] >= 3}
        buried = [cells & -cells for column in COLUMNS if (cells := holes & column)]
        lacking_only_shaft = ((board | COLUMNS[shaft]) >> heights[shaft] * ROW) + COLUMN & SPARE
        return Stack(
            slot=slot,
            holes=holes.bit_count(),
            cover=sum((board & lowest * COLUMN).bit_count() for lowest in buried),
            pits=frozenset(pits - {shaft}),
            steps=sum(abs(a - b) for a, b in pairwise(heights[:shaft] + heights[shaft + 1 :])),
            shaft=shaft,
            ready=lacking_only_shaft.bit_count(),
            height=height,
        )

    @property
    def quality(self) -> int:
        """From 100, for a stack that is low, flat and whole, down towards 0."""
        too_high = max(self.height - VISIBLE // 2, 0)
        faults = 10 * self.holes + 2 * self.cover + max(self.steps - 6, 0) + too_high**2
        return 10_000 // (100 + faults + 6 * len(self.pits))


class Placed(NamedTuple):
    """A move, and what it does."""

    move: Move
    before: int
    after: int
    full: int
    """The cells of the rows that it clears, as they were before."""

    @staticmethod
    def on(board: int, move: Move) -> "Placed":
        filled = board | pack_cells(move.piece.cells)
        carries = filled + COLUMN & SPARE
        return Placed(move, board, clear(filled)[0], carries - (carries >> WIDTH))

    @property
    def cells(self) -> int:
        return pack_cells(self.move.piece.cells)

    @property
    def lines(self) -> int:
        return self.full.bit_count() // WIDTH

    @property
    def covered(self) -> int:
        """The empty cells that it cuts off from the sky."""
        cells = self.cells
        return shadow(cells) & ~cells & (INSIDE ^ shadow(self.before))

    @property
    def feat(self) -> str:
        """A clear that speaks for itself, or nothing."""
        if not self.after:
            return PERFECT
        if self.lines and self.move.spin == "full":
            return f"a T-spin {LINES[min(self.lines, 3)]}"
        return "a quad" if self.lines >= 4 else ""

    def carry(self, cells: int) -> int:
        """Where some cells of the board are afterwards. Those in cleared rows are gone."""
        full = self.full
        while full:
            top = full.bit_length() + 1
            below = (1 << top - ROW) - 1
            cells, full = cells >> top << top - ROW | cells & below, full & below
        return cells


def played_out(board: int, moves: Sequence[Move]) -> list[Placed]:
    line = []
    for move in moves:
        line.append(Placed.on(board, move))
        board = line[-1].after
    return line
