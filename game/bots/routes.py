"""The actions that line a move up. Most moves are a turn and a slide, which need no search."""

from collections.abc import Iterable
from functools import cache

from game.blockfall.bitboard import pack_cells
from game.blockfall.bots import Move, View
from game.blockfall.coach.player import steps
from game.blockfall.coach.search import Move as Placement
from game.blockfall.engine import Blockfall
from game.blockfall.pieces import CW, Piece


def actions(game: Blockfall, view: View, move: Move) -> Iterable[str]:
    """`view` is that of `game`. Apply each action before asking for the next."""
    spawn = Piece.spawned(move.piece.kind)
    if (move.hold or view.piece == spawn) and move.spin == "none" and move.piece.y <= spawn.y:
        plain, swept = _plain(move.piece)
        if not view.board.bits & swept:
            return ("hold", *plain) if move.hold else plain
    return steps(game, Placement(move.piece, move.spin, move.hold))


@cache
def _plain(target: Piece) -> tuple[tuple[str, ...], int]:
    """From the spawn, turn, slide and fall: the actions, and the cells that must be empty."""
    start = Piece.spawned(target.kind)
    turns, slide = target.state, target.x - start.x
    keys = ("cw",) * turns if turns < 3 else ("ccw",)
    keys += ("right" if slide > 0 else "left",) * abs(slide)
    turned = start._replace(state=target.state)
    places = [
        start._replace(state=CW) if turns == 2 else start,
        *(turned._replace(x=x) for x in range(min(start.x, target.x), max(start.x, target.x) + 1)),
        *(target._replace(y=y) for y in range(target.y, start.y)),
    ]
    swept = 0
    for place in places:
        swept |= pack_cells(place.cells)
    return keys, swept
