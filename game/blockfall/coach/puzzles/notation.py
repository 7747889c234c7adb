"""Moves as text: `T,2,3,0,f,h/O,0,4,0,,`.

Each has its kind, state, x and y, then `f` or `m` for a full or mini spin, and `h` for hold first.
"""

import re
from collections.abc import Sequence

from game.blockfall.coach import Move
from game.blockfall.pieces import HEIGHT, KINDS, WIDTH, Piece
from game.blockfall.scoring import Spin
from game.core.errors import BadData, brief

_SPINS: dict[str, Spin] = {"": "none", "m": "mini", "f": "full"}
_MARKS = {spin: mark for mark, spin in _SPINS.items()}
_MOVE = re.compile(rf"([{KINDS}]),([0-3]),(-?[0-9]),(-?[0-9]{{1,2}}),([mf]?),(h?)")


def write(moves: Sequence[Move]) -> str:
    words = [[*map(str, move.piece), _MARKS[move.spin], "h" * move.hold] for move in moves]
    return "/".join(map(",".join, words))


def read(text: str) -> list[Move]:
    """Any fault raises BadData."""
    return [_move(word) for word in text.split("/")]


def _move(word: str) -> Move:
    if found := _MOVE.fullmatch(word):
        piece = Piece(found[1], int(found[2]), int(found[3]), int(found[4]))
        if all(0 <= x < WIDTH and 0 <= y < HEIGHT for x, y in piece.cells):
            return Move(piece, _SPINS[found[5]], bool(found[6]))
    raise BadData(f"{brief(word)} is not a move")
