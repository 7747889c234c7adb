"""Stack's daily rules, drawn from the seed. Stored replays depend on these tables as they are."""

from typing import NamedTuple

from game.core.random import Random
from game.stack.rules import RULES, Rules


class Twist(NamedTuple):
    words: str
    changes: dict[str, int]


_HARDER = (
    Twist("a narrow start", {"start": 600_000}),
    Twist("a quick ramp", {"ramp": 50}),
    Twist("a fast start", {"start_speed": 1_700}),
    Twist("a very narrow start", {"start": 400_000}),
    Twist("a long run-up at speed", {"travel": 700_000, "start_speed": 1_400}),
)
_KINDER = (
    Twist("growth after 3 perfects", {"streak": 3}),
    Twist("easier perfects", {"tolerance": 50_000}),
    Twist("a low top speed", {"top_speed": 2_100}),
    Twist("double growth after 5 perfects", {"streak": 5, "growth": 125_000}),
)


def twists(seed: int) -> tuple[Twist, Twist]:
    """One that makes the day harder, and one that makes it kinder."""
    luck = Random(~seed)  # Its own numbers: the seed's first picks the colours.
    return _HARDER[luck.below(len(_HARDER))], _KINDER[luck.below(len(_KINDER))]


def rules(seed: int) -> Rules:
    harder, kinder = twists(seed)
    return RULES._replace(**harder.changes, **kinder.changes)


def describe(seed: int) -> str:
    harder, kinder = twists(seed)
    return f"{harder.words.capitalize()}, but {kinder.words}."
