"""Auto-repeat for the held keys of one axis, as arithmetic on game time.

Repeats lie on a fixed grid, `rate` apart from `delay` after the press, whatever the piece does.
That is what carries the charge over to the next piece, and lets a blocked key cost nothing.
"""

from game.core.copying import shallow


class Repeat:
    def __init__(self, delay: int, rate: int) -> None:
        self.direction = 0
        """That of the latest key still down, or 0."""
        self._delay = delay
        self._rate = rate
        self._first = self._cut_until = 0
        self._charged_at: dict[int, int] = {}

    def copy(self) -> "Repeat":
        twin = shallow(self)
        twin._charged_at = self._charged_at.copy()
        return twin

    def press(self, direction: int, now: int, charged: bool = False) -> bool:
        """Says whether the key was up. A `charged` one has already waited out its delay."""
        if direction in self._charged_at:
            return False
        self.direction = direction
        self._charged_at[direction] = now + (self._rate if charged else self._delay)
        self._first = self._charged_at[direction]
        return True

    def release(self, direction: int, now: int) -> None:
        """If the opposite key is still down it carries on, with the charge that it has."""
        self._charged_at.pop(direction, None)
        if direction != self.direction:
            return
        if -direction in self._charged_at:
            self.direction = -direction
            self._first = max(self._charged_at[-direction], now + self._rate, self._cut_until)
        else:
            self.direction = 0

    def cut(self, until: int) -> None:
        """A key that is down keeps its charge, but does not repeat before this time."""
        self._cut_until = until
        self._first = max(self._first, until)

    def next_after(self, now: int) -> int | None:
        """When the held key next repeats. At a rate of 0 it does so once, and is then `instant`."""
        if now < self._first:
            return self._first
        return now + self._rate - (now - self._first) % self._rate if self._rate else None

    def instant(self, now: int) -> bool:
        """Whether a held key is pushing the piece as far as it can go."""
        return not self._rate and self.direction != 0 and now >= self._first
