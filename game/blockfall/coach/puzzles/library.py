"""The mined puzzles. `mined.py` has one a line, which `Entry` reads and writes."""

from functools import cache
from typing import NamedTuple

from game.blockfall.coach import Move
from game.blockfall.coach.puzzles import notation
from game.blockfall.coach.puzzles.mined import MINED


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

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @property
    def rows(self) -> tuple[str, ...]:
        """Floor first."""
        return tuple(reversed(self.board.split("/")))

    @property
    def line(self) -> list[Move]:
        return notation.read(self.answer)


@cache
def library() -> dict[str, Entry]:
    lines = map(str.split, MINED.strip().splitlines())
    return {name: Entry(name, theme, int(rating), *rest) for name, theme, rating, *rest in lines}
