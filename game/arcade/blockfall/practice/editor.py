"""The board editor: a brush, a stroke and a cursor for the keyboard."""

from game.arcade.blockfall.practice.sandbox import Sandbox
from game.blockfall.pieces import VISIBLE, WIDTH, Cell
from game.blockfall.well import EMPTY, GARBAGE


class Editor:
    def __init__(self) -> None:
        self.brush = GARBAGE
        self.cursor: Cell = (0, 0)
        self._ink: str | None = None
        """What the stroke under way leaves behind it."""

    def down(self, sandbox: Sandbox, cell: Cell) -> None:
        """A stroke that starts on the brush's own colour erases, so a second tap undoes a first."""
        sandbox.lift()
        self._ink = EMPTY if sandbox.mark_at(*cell) == self.brush else self.brush
        self.cursor = cell
        sandbox.paint(*cell, self._ink)

    def drag(self, sandbox: Sandbox, cell: Cell) -> None:
        """A quick pointer skips cells, so paint the whole line from the last one."""
        if self._ink is None:
            return
        (x, y), self.cursor = self.cursor, cell
        right, up = cell[0] - x, cell[1] - y
        steps = max(abs(right), abs(up))
        for step in range(1, steps + 1):
            sandbox.paint(x + round(right * step / steps), y + round(up * step / steps), self._ink)

    def up(self, sandbox: Sandbox) -> None:
        self._ink = None
        sandbox.lift()

    def step(self, sandbox: Sandbox, right: int, up: int) -> None:
        """Move the cursor, painting if a stroke is under way."""
        x, y = self.cursor
        cell = min(max(x + right, 0), WIDTH - 1), min(max(y + up, 0), VISIBLE - 1)
        self.drag(sandbox, cell)
        self.cursor = cell
