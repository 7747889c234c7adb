"""A view's moves as numbered actions, each with a row of features.

Action `40 * hold + 10 * state + column` is the highest placement whose leftmost cell is in that
column: the one that a plain drop reaches. Those beneath it, the tucks and spins, take the numbers
from 80 on, in the order of the view's moves.
"""

from functools import cache
from struct import Struct
from typing import Any

import numpy as np
from gymnasium import spaces

from game.blockfall.bots import Move, View
from game.blockfall.pieces import HEIGHT, WIDTH, Piece
from game.envs import wells
from game.envs.base import Array, not_an_action

FEATURES = (
    *(f"height_{column}" for column in range(WIDTH)),
    *("holes", "bumpiness", "lines", "attack", "loses", "hold", "spin", "state", "x", "y"),
)
ACTIONS = 128
_HELD = 4 * WIDTH
_DROPS = 2 * _HELD
_ROW = Struct(f"{len(FEATURES)}h")
_SPINS = {"none": 0, "mini": 1, "full": 2}


def candidate_spaces() -> dict[str, spaces.Space[Array]]:
    features = spaces.Box(0, HEIGHT * WIDTH, (ACTIONS, len(FEATURES)), np.int16)
    return wells.well_spaces() | {"features": features}


@cache
def _place(piece: Piece) -> tuple[int, int, int, int]:
    """Its action without hold, its state, and its leftmost column and lowest row."""
    x, y = map(min, zip(*piece.cells, strict=True))
    return piece.state * WIDTH + x, piece.state, x, y


class Candidates:
    def __init__(self, view: View) -> None:
        self.view = view
        self.moves: dict[int, Move] = {}
        """By action."""
        self._rows = rows = bytearray(ACTIONS * _ROW.size)
        self._mask = mask = bytearray(ACTIONS)
        moves, write, size, spare = self.moves, _ROW.pack_into, _ROW.size, _DROPS
        for move in view.moves:
            action, state, x, y = _place(move.piece)
            if move.hold:
                action += _HELD
            if mask[action]:
                if spare == ACTIONS:
                    continue
                action, spare = self._make_room(action, spare, y), spare + 1
            moves[action], mask[action] = move, 1
            write(
                *(rows, action * size),
                *move.heights,
                *(move.holes, move.bumpiness, move.lines, move.attack, move.loses, move.hold),
                *(_SPINS[move.spin], state, x, y),
            )

    def _make_room(self, action: int, spare: int, y: int) -> int:
        """Of two placements in one column the lower takes the spare number. Returns the new one's."""
        other, size = self.moves[action], _ROW.size
        if _place(other.piece)[-1] > y:
            return spare
        self.moves[spare], self._mask[spare] = other, 1
        self._rows[spare * size : (spare + 1) * size] = self._rows[
            action * size : (action + 1) * size
        ]
        return action

    def observation(self) -> dict[str, Array]:
        view = self.view
        return {
            "board": wells.board(wells.locked(view.board.rows[::-1])),
            "pieces": wells.pieces(view.piece, view.hold, view.next),
            "status": wells.status(view.piece, view.can_hold, view.chain),
            "features": np.ndarray((ACTIONS, len(FEATURES)), np.int16, self._rows[:]),
        }

    def mask(self) -> Array:
        return np.frombuffer(self._mask[:], np.int8)

    def move(self, action: Any) -> Move:
        """An action that is masked out drops the piece straight down, as a careless player would."""
        if not 0 <= action < ACTIONS or action != int(action):
            raise not_an_action(action, ACTIONS)
        if move := self.moves.get(int(action)):
            return move
        piece = self.view.piece
        assert piece
        below = [move for move in self.view.moves if not move.hold and move.piece[:3] == piece[:3]]
        return max(below, key=lambda move: move.piece.y, default=self.view.moves[0])
