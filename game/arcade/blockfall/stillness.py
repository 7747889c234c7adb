"""How long a game of Blockfall looks the same, so that the page need draw no frames meanwhile."""

from game.blockfall.engine import Blockfall

CLOCK_STEP_MS = 100
"""The clock on the page shows tenths of a second."""


def still_for(game: Blockfall, time: int) -> int:
    """The ms from `time` until the clock's next step, or until something happens by itself."""
    step = CLOCK_STEP_MS - time % CLOCK_STEP_MS
    deadline = game.deadline
    return step if deadline is None else min(step, deadline - time)
