"""A player's record at puzzles: first tries, the rating that follows from them, and repeats.

The rating is never stored. It is worked out from the first tries, so that two devices' records
merge into one rating. Times are milliseconds since 1970.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.arcade.saving.items import Collection, Merge
from game.arcade.saving.profile import Profile
from game.core.errors import BadData
from game.replay.document import field

FIRST_RATING = 800
LOWEST, HIGHEST = 100, 4000
_MINUTE = 60_000
GAPS = (10 * _MINUTE, 24 * 60 * _MINUTE, 7 * 24 * 60 * _MINUTE)
"""A failed puzzle comes back after the first, and after each of the others once it is solved."""


class Try(NamedTuple):
    at: int
    solved: bool
    rating: int
    """The puzzle's, at the time."""

    @staticmethod
    def parse(data: Any) -> "Try":
        if not LOWEST <= (rating := field(data, "rating", int)) <= HIGHEST:
            raise BadData(f"no puzzle is rated {rating}")
        return Try(field(data, "at", int), field(data, "solved", bool), rating)


class Repeat(NamedTuple):
    due: int
    passed: int
    """How many of the gaps. With all of them it is learnt, and comes back no more."""

    @staticmethod
    def parse(data: Any) -> "Repeat":
        return Repeat(field(data, "due", int), max(field(data, "passed", int), 0))


TRIES = Collection("puzzle-tries", Try.parse, Merge.HIGHEST, rank=lambda first: -first.at)
REPEATS = Collection("puzzle-repeats", Repeat.parse)


def _rating(tries: Iterable[Try]) -> int:
    """Elo's system, with steps that shrink from 120 to 24 as the record grows."""
    rating = float(FIRST_RATING)
    for count, (_, solved, theirs) in enumerate(sorted(tries)):
        expected = 1 / (1 + 10 ** ((theirs - rating) / 400))
        rating += max(120 / (1 + count / 8), 24) * (solved - expected)
        rating = min(max(rating, LOWEST), HIGHEST)
    return round(rating)


class Progress:
    def __init__(self, profile: Profile) -> None:
        self.tries, self.repeats = profile.items(TRIES), profile.items(REPEATS)

    def rating(self) -> int:
        return _rating(self.tries.all().values())

    def rate(self, name: str, rating: int, solved: bool, now: int) -> int:
        """Returns the change in the player's rating. Only a first try makes one."""
        if name in (tries := self.tries.all()):
            return 0
        self.tries.put(name, (first := Try(now, solved, rating))._asdict())
        return _rating([*tries.values(), first]) - _rating(tries.values())

    def bring_back(self, name: str, now: int) -> None:
        self.repeats.put(name, Repeat(now + GAPS[0], 0)._asdict())

    def passed(self, name: str, now: int) -> None:
        """A puzzle that is solved before it is due proves little, and stays as it was."""
        repeat = self.repeats.get(name)
        if repeat and repeat.due <= now and repeat.passed < len(GAPS):
            gap = GAPS[min(repeat.passed + 1, len(GAPS) - 1)]
            self.repeats.put(name, Repeat(now + gap, repeat.passed + 1)._asdict())

    def waiting(self) -> dict[str, int]:
        """When each puzzle that is yet to be learnt comes back, soonest first."""
        repeats = sorted(self.repeats.all().items(), key=lambda item: item[1].due)
        return {name: due for name, (due, passed) in repeats if passed < len(GAPS)}
