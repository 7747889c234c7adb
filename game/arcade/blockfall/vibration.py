"""How long the device shakes for what has just happened, in milliseconds."""

from collections.abc import Iterable

from game.blockfall.events import Cleared, Dropped, Ended
from game.core.engine import Event

DROP_MS, LINE_MS, END_MS = 10, 16, 120


def shake_ms(events: Iterable[Event]) -> int:
    """A new vibration replaces the last, so only the strongest counts."""
    return max(map(_of, events), default=0)


def _of(event: Event) -> int:
    if isinstance(event, Cleared):
        return LINE_MS * min(len(event.rows), 4)
    return END_MS if isinstance(event, Ended) else DROP_MS if isinstance(event, Dropped) else 0
