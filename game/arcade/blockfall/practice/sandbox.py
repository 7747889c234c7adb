"""Practice: a game that can be taken back, edited and set up.

History is a list of moments, each the start of a piece's turn, and a cursor into it. Every change
adds a moment, so that any of them can be undone: a placement, a stroke of the editor, a new queue,
an import, a restart. An engine is never wound back; going to a moment builds a new one.
"""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from game.arcade.blockfall.practice import links
from game.blockfall.coach.fumen import Diagram
from game.blockfall.engine import Blockfall
from game.blockfall.events import Locked
from game.blockfall.finesse import Fault, Finesse
from game.blockfall.pieces import WIDTH
from game.blockfall.well import EMPTY, EMPTY_ROW
from game.core.engine import Event, Options

_CARRIED = ("bag", "can_hold", "score", "lines", "level", "pieces", "chain", "tally", "last_lock")
"""The engine's state that the `position` option cannot express."""


def diagram_of(game: Blockfall) -> Diagram:
    return Diagram(tuple(game.well.rows), game.falling.kind + game.bag.queue, game.hold or "")


class Moment(NamedTuple):
    diagram: Diagram
    seed: int
    carried: dict[str, Any] | None = None
    """None for a position that was set up rather than played to."""


class Sandbox:
    engine: Blockfall
    """Replaced by everything but play: compare it to see whether the game has jumped."""
    _finesse: Finesse
    _turn: tuple[int, bool]

    def __init__(self, diagrams: Sequence[Diagram], seed: int, options: Options) -> None:
        """`options` are the engine's: gravity and the handling of held keys."""
        self.drill = False
        """Whether a piece placed with extra presses is taken back."""
        self._options = options
        self._moments: list[Moment] = []
        self._at = -1
        self._stroking = False
        self.load(diagrams, seed)

    @property
    def diagram(self) -> Diagram:
        """The position now, with the piece back at its spawn."""
        return self._moments[self._at].diagram if self.engine.over else diagram_of(self.engine)

    @property
    def link(self) -> str:
        return links.link(self.diagram, self.engine.seed)

    @property
    def can_undo(self) -> bool:
        return self._at > 0 or self._strayed

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._moments) - 1

    @property
    def _strayed(self) -> bool:
        """Whether the hold has been used, or the game lost, since the current moment."""
        return self._turn != (self.engine.pieces, self.engine.can_hold)

    def follow(self, events: Sequence[Event]) -> Fault | None:
        """Take note of what the engine has just done. Returns a finesse fault, if one was made."""
        fault = self._finesse.follow(events)
        if fault and self.drill:
            self._go(self._at)
        elif not self.engine.over and any(type(event) is Locked for event in events):
            self._add(self._now())
            self._turn = self.engine.pieces, self.engine.can_hold
        return fault

    def undo(self) -> None:
        if self.can_undo:
            self._go(self._at - (not self._strayed))

    def redo(self) -> None:
        if self.can_redo:
            self._go(self._at + 1)

    def restart(self) -> None:
        """Go back to the position that was last set up."""
        start = next(m for m in reversed(self._moments[: self._at + 1]) if m.carried is None)
        if start is not self._moments[self._at]:
            self._add(start)
        self._go(self._at)

    def load(self, diagrams: Sequence[Diagram], seed: int) -> None:
        """Start from the first of these. Redo turns the pages."""
        for diagram in diagrams:
            self._add(Moment(diagram, seed))
        self._go(self._at - len(diagrams) + 1)

    def configure(self, options: Options) -> None:
        if options != self._options:
            self._options = options
            self._go(self._at, None if self.engine.over else self._now())

    def edit(self, **changes: Any) -> None:
        """Change the `rows`, `queue` or `hold` of the position."""
        if (diagram := self.diagram._replace(**changes)) != self.diagram:
            self.load([diagram], self.engine.seed)

    def mark_at(self, x: int, y: int) -> str:
        rows = self.diagram.rows
        return rows[y][x] if y < len(rows) else EMPTY

    def paint(self, x: int, y: int, mark: str) -> None:
        """Set one cell. All that is painted until `lift` is undone as one."""
        if not 0 <= x < WIDTH or y < 0 or self.mark_at(x, y) == mark:
            return
        diagram = self.diagram
        rows = [*diagram.rows, *[EMPTY_ROW] * (y + 1 - len(diagram.rows))]
        rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
        while rows and rows[-1] == EMPTY_ROW:
            rows.pop()
        self._at -= self._stroking
        self.load([diagram._replace(rows=tuple(rows))], self.engine.seed)
        self._stroking = True

    def lift(self) -> None:
        self._stroking = False

    def _now(self) -> Moment:
        carried = deepcopy({name: getattr(self.engine, name) for name in _CARRIED})
        return Moment(self.diagram, self.engine.seed, carried)

    def _add(self, moment: Moment) -> None:
        self._at += 1
        self._moments[self._at :] = [moment]

    def _go(self, at: int, instead: Moment | None = None) -> None:
        (rows, queue, hold), seed, carried = instead or self._moments[at]
        position = {"board": rows[::-1], "next": queue, "hold": hold or None}
        game = Blockfall(seed, {**self._options, "mode": "practice", "position": position})
        vars(game).update(deepcopy(carried or {}))
        if instead is None:
            self._turn = game.pieces, game.can_hold
        self.engine, self._at, self._stroking = game, at, False
        self._finesse = Finesse(game)
