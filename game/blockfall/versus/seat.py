"""One side of a match: Blockfall, with a queue of the rows that are coming to it.

Every row that was queued is, at any time, in exactly one of `incoming`, `cancelled` and `risen`.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from game.blockfall.deal import Holes
from game.blockfall.engine import Blockfall
from game.blockfall.events import Cleared
from game.blockfall.versus.attack import MOST_RISING, READY_MS, attack
from game.blockfall.versus.events import Attacked
from game.core.engine import Event, Options


class Garbage(NamedTuple):
    """What is left of one attack, in the queue."""

    rows: int
    hole: int
    """A player does not see this before the rows rise, so a bot must not look."""
    ready_at: int


class Seat(Blockfall):
    """Look at it like any game of Blockfall. Act on it only through its match."""

    def __init__(self, seed: int, options: Options) -> None:
        self.incoming: tuple[Garbage, ...] = ()
        """Oldest first."""
        self.sent = self.cancelled = self.risen = 0
        self._attack_holes = Holes(seed)
        super().__init__(seed, {**options, "mode": "marathon", "endless": True})
        self.category = None

    def copy(self) -> Self:
        twin = super().copy()
        twin._attack_holes = self._attack_holes.copy()
        return twin

    @property
    def attack(self) -> int:
        """All the rows that its clears were worth."""
        return self.sent + self.cancelled

    @property
    def incoming_rows(self) -> int:
        return sum(garbage.rows for garbage in self.incoming)

    @property
    def ready_rows(self) -> int:
        return sum(garbage.rows for garbage in self.incoming if garbage.ready_at <= self.time)

    def queue(self, rows: int) -> None:
        (hole,) = self._attack_holes.take(1)
        self.incoming += (Garbage(rows, hole, self.time + READY_MS),)

    def after_lock(self, clear: Cleared | None, events: list[Event]) -> Sequence[int]:
        if clear is None:
            holes = self._take(min(self.ready_rows, MOST_RISING)) if self.incoming else []
            self.risen += len(holes)
            return holes
        rows = attack(len(clear.rows), clear.spin, clear.combo, clear.back_to_back, clear.perfect)
        if rows:
            cancelled = len(self._take(rows))
            self.cancelled += cancelled
            self.sent += rows - cancelled
            events.append(Attacked(cancelled, rows - cancelled))
        return ()

    def _take(self, most: int) -> list[int]:
        """Remove the oldest rows from the queue, and return the hole of each."""
        holes: list[int] = []
        while self.incoming and len(holes) < most:
            oldest, later = self.incoming[0], self.incoming[1:]
            taken = min(oldest.rows, most - len(holes))
            holes += [oldest.hole] * taken
            left = oldest.rows - taken
            self.incoming = (oldest._replace(rows=left), *later) if left else later
        return holes

    def _describe(self) -> dict[str, Any]:
        return super()._describe() | {
            "incoming": self.incoming_rows,
            "ready": self.ready_rows,
            "sent": self.sent,
            "cancelled": self.cancelled,
            "risen": self.risen,
        }
