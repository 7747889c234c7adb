"""Openers: the book of them, and which one a run began with."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from game.blockfall.bitboard import clear, pack, pack_cells
from game.blockfall.coach.openers.book import BOTH_WAYS, Opener
from game.blockfall.pieces import Piece
from game.blockfall.well import EMPTY

LONGEST = 16
"""No opener is looked for after this many placements."""
_SPARE_CELLS = 20
"""How many of the cells played so far may lie outside a sign, or have cleared."""


class Built(NamedTuple):
    name: str
    mirrored: bool
    pieces: int
    """How many of the first placements belong to it."""


class _Sign(NamedTuple):
    filled: int
    fixed: int
    """The cells that must be as in `filled`."""


def _cells(picture: str, blank: str) -> int:
    """Those whose mark is not one of `blank`."""
    return pack(re.sub(f"[{blank}]", EMPTY, picture).split()[::-1])


def _signs(opener: Opener) -> Iterator[_Sign]:
    """Any outline of the book's, just before its T-spin or after it, and the opener's own sign."""
    for stage in opener.stages:
        for way in stage.ways:
            yield _Sign(_cells(way, "t"), -1)
            yield _Sign(clear(_cells(way, EMPTY))[0], -1)
    if opener.sign:
        yield _Sign(_cells(opener.sign, "?"), _cells(opener.sign.replace(EMPTY, "#"), "?"))


@cache
def _all_signs() -> list[tuple[Opener, _Sign]]:
    return [(opener, sign) for opener in BOTH_WAYS for sign in _signs(opener)]


def recognise(pieces: Sequence[Piece]) -> Built | None:
    """The opener that these placements built in an empty well, whichever pieces went where."""
    board = 0
    built: Built | None = None
    for count, piece in enumerate(pieces[:LONGEST], 1):
        board = clear(board | pack_cells(piece.cells))[0]
        for opener, (filled, fixed) in _all_signs():
            # A loose sign turns up in ordinary play too, so it must not come late.
            in_time = 4 * count - filled.bit_count() <= _SPARE_CELLS
            if board & fixed == filled and in_time and (not built or built.name == opener.name):
                built = Built(opener.name, opener.mirrored, count)
    return built
