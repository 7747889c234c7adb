"""What the coach says in Practice: a hint that counts down as it is followed, or a drill's."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.arcade.blockfall.finesse import Press, extra_presses
from game.arcade.blockfall.practice import hints
from game.arcade.blockfall.practice.hints import Hint
from game.arcade.device import Slicer
from game.blockfall.coach.search import Move
from game.blockfall.engine import Blockfall
from game.blockfall.finesse import Fault
from game.blockfall.pieces import Cells


class Advice(NamedTuple):
    text: str
    way: Sequence[Press] = ()
    cells: Cells = ()
    """Those to outline in the well."""


OUT_OF_REACH = Advice("That place is out of reach now. Ask again, or undo.")


class Adviser:
    def __init__(self, thinker: Slicer, changed: Callable[[], None]) -> None:
        self.advice: Advice | None = None
        self._thinker, self._changed = thinker, changed
        self._hint: Hint | None = None
        self._hinted_from: object = None

    @property
    def thinking(self) -> bool:
        return self._thinker.busy

    def ask(self, game: Blockfall, previews: int) -> None:
        self._thinker.start(hints.find(game, previews), lambda hint: self._give(game, hint))

    def correct(self, game: Blockfall, fault: Fault) -> None:
        """Show the way to a placement that the drill has just taken back."""
        piece = fault.lock.piece
        move = Move(piece, fault.lock.spin, hold=piece.kind != game.falling.kind)
        self._give(game, Hint(move, f"{extra_presses(fault.extra)}. Again, like this:"))

    def follow(self, game: Blockfall) -> None:
        """Keep the presses true to where the piece is now."""
        if self._hint and (game.piece, game.can_hold) != self._hinted_from:
            self._give(game, self._hint)

    def forget(self) -> None:
        self._thinker.cancel()
        self._hint = self.advice = None

    def _give(self, game: Blockfall, hint: Hint) -> None:
        if way := hints.way(game, hint.move):
            self._hint, self._hinted_from = hint, (game.piece, game.can_hold)
            self.advice = Advice(hint.reason, way, hint.move.piece.cells)
        else:
            self._hint, self.advice = None, OUT_OF_REACH
        self._changed()
