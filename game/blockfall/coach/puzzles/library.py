"""The mined puzzles. `mined.py` has one a line, which `Entry` reads and writes."""

from functools import cache
from typing import NamedTuple

from game.blockfall.coach import Move
from game.blockfall.coach.puzzles.mined import MINED
from game.blockfall.pieces import Piece
from game.blockfall.scoring import Spin

THEMES = ("perfect", "tsd", "tst", "tuck", "dig", "combo")
_SPINS: dict[str, Spin] = {"": "none", "m": "mini", "f": "full"}


class Entry(NamedTuple):
    name: str
    """A checksum of the position, so that a player's record outlives a new library."""
    theme: str
    rating: int
    """Estimated by the search, on the scale of the player's."""
    goal: str
    queue: str
    """One piece more than the answer plays. The hold starts empty."""
    board: str
    """Rows, top first, joined by `/`."""
    answer: str
    """Moves joined by `/`: kind, state, x, y, spin, and `h` if hold is pressed first."""

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @property
    def rows(self) -> tuple[str, ...]:
        """Floor first."""
        return tuple(reversed(self.board.split("/")))

    @property
    def line(self) -> list[Move]:
        moves = []
        for move in self.answer.split("/"):
            kind, state, x, y, spin, hold = move.split(",")
            moves.append(Move(Piece(kind, int(state), int(x), int(y)), _SPINS[spin], bool(hold)))
        return moves


def spell(line: list[Move]) -> str:
    """The inverse of `Entry.line`."""
    marks = {spin: mark for mark, spin in _SPINS.items()}
    words = [[*map(str, move.piece), marks[move.spin], "h" * move.hold] for move in line]
    return "/".join(map(",".join, words))


@cache
def library() -> dict[str, Entry]:
    lines = map(str.split, MINED.strip().splitlines())
    return {name: Entry(name, theme, int(rating), *rest) for name, theme, rating, *rest in lines}
