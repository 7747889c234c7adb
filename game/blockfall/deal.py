"""All that comes from the seed: the order of the pieces, and garbage."""

from game.blockfall.pieces import KINDS, WIDTH
from game.blockfall.well import EMPTY, GARBAGE
from game.core.copying import shallow
from game.core.random import Random


class Bag:
    def __init__(self, seed: int, first: str = "") -> None:
        self.queue = first
        """What comes next: always seven pieces or more, so that looking consumes nothing."""
        self._random = Random(seed)
        self._refill()

    def copy(self) -> "Bag":
        twin = shallow(self)
        twin._random = shallow(self._random)
        return twin

    def take(self) -> str:
        kind, self.queue = self.queue[0], self.queue[1:]
        self._refill()
        return kind

    def _refill(self) -> None:
        if len(self.queue) < len(KINDS):
            bag = list(KINDS)
            self._random.shuffle(bag)
            self.queue += "".join(bag)


def garbage(seed: int, count: int) -> list[str]:
    """Rows with one hole each, never right above the one before."""
    random = Random(~seed)  # Its own numbers, so that a seed deals the same pieces in every mode.
    hole = random.below(WIDTH)
    rows = []
    for _ in range(count):
        hole = (hole + 1 + random.below(WIDTH - 1)) % WIDTH
        rows.append(GARBAGE * hole + EMPTY + GARBAGE * (WIDTH - 1 - hole))
    return rows
