"""How often the gesture reader misreads a simulated thumb."""

from collections.abc import Iterator
from random import Random

from tools import thumbs
from tools.bench import Row

REPEATS = 100


def measure() -> Iterator[Row]:
    trials = REPEATS * len(thumbs.CELLS) * len(thumbs.RATES)
    for intent in thumbs.INTENTS:
        wrong = len(thumbs.misread(intent, REPEATS, Random(7)))
        name = f"Gestures: {intent.__name__.replace('_', ' ')}, misread of {trials:,}"
        yield Row(name, wrong, None, "", f"at most {trials // 100}")
