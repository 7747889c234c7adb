"""How much of each frame a bot may spend on thought. Times are real milliseconds.

A quick device has short frames. On a slow one they grow with the cost of a step, so that the bot
keeps its pace, up to a length that still leaves the browser time to paint.
"""

from collections.abc import Callable, Iterator

FRAME_STEPS = 9
"""A frame, its drawing included, may last as long as this many average steps..."""
FRAME_MS = (2.8, 12.0)
"""...within these bounds."""
DEAR_STEP = 1.5
"""A step begins only if this many average ones would still fit."""
MOST_STEPS = 16
"""In one frame, however quick they are: a mind that is only waiting should cost nothing."""
REMEMBERED = 128
"""The average is of about this many steps, or two moves. A median would not do: nearly half of the
steps only look up an earlier answer, and take no time on any device."""


class Allowance:
    def __init__(self) -> None:
        self._step_ms = 0.0
        self._steps = 0
        self._went_without = False

    def steps(self, stamp: Callable[[], float], frame_began: float) -> Iterator[None]:
        """Yields once for each step that there is time for, and times it.

        A frame that has had much to draw gets none, but two frames in a row never do.
        """
        least, most = FRAME_MS
        stop_at = frame_began + min(max(FRAME_STEPS * self._step_ms, least), most)
        owed, self._went_without = self._went_without, True
        now = stamp()
        for _ in range(MOST_STEPS):
            if not owed and now + DEAR_STEP * self._step_ms > stop_at:
                return
            owed = self._went_without = False
            yield
            began, now = now, stamp()
            self._learn(now - began)

    def _learn(self, ms: float) -> None:
        ms = min(ms, 4 * self._step_ms + 1)  # Longer is a pause of the browser's.
        self._steps = min(self._steps + 1, REMEMBERED)
        self._step_ms += (ms - self._step_ms) / self._steps
