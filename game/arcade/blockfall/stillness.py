"""How long a game of Blockfall looks the same, so that the page need draw no frames meanwhile."""

from game.blockfall.engine import Blockfall


def clock_step(game: Blockfall) -> int:
    """The ms between two readings of the page's clock. Only a race against it needs tenths."""
    return 100 if game.timed or game.mode.time_limit else 1000


def still_for(game: Blockfall, time: int) -> int:
    """The ms from `time` until the clock's next step, or until something happens by itself."""
    step = clock_step(game) - time % clock_step(game)
    deadline = game.deadline
    return step if deadline is None else min(step, deadline - time)
