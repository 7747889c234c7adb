"""All that comes from the seed: the order of the pieces, and garbage."""

from game.blockfall.pieces import KINDS, WIDTH
from game.blockfall.well import garbage_row
from game.core.copying import shallow
from game.core.random import Random


class Bag:
    def __init__(self, seed: int, first: str = "", shuffled: int = 0) -> None:
        """After `first` it deals the seed's bags, leaving out the first `shuffled` of them."""
        self.queue = first
        """What comes next: always seven pieces or more, so that looking consumes nothing."""
        self.shuffled = shuffled
        self._random = Random(seed)
        self._random.skip(shuffled * (len(KINDS) - 1))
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
            self.shuffled += 1


class Holes:
    """Where the hole is in each row of garbage: never in the same column as in the row before."""

    def __init__(self, seed: int) -> None:
        self._random = Random(~seed)  # Its own, so that a seed deals the same pieces in every mode.
        self._last = self._random.below(WIDTH)

    def copy(self) -> "Holes":
        twin = shallow(self)
        twin._random = shallow(self._random)
        return twin

    def take(self, count: int) -> list[int]:
        holes = []
        for _ in range(count):
            self._last = (self._last + 1 + self._random.below(WIDTH - 1)) % WIDTH
            holes.append(self._last)
        return holes


def garbage(seed: int, count: int) -> list[str]:
    """Rows with one hole each, floor first."""
    return [garbage_row(hole) for hole in Holes(seed).take(count)]
