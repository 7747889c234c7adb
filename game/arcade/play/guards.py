"""Guards against a press that was meant for the moment before. Places are CSS pixels."""

from math import dist

RESULT_GUARD_MS = 900
"""For this long after the end, a press that was meant for the game does not start another."""
START_GUARD_MS = 400
"""For this long after a start, the same finger or key is a double tap, and not the first move."""
STRAY_MS, STRAY_PX = 2500, 60
"""A tap this soon after a press on the game, and this near it, was meant for the game too."""


class Guards:
    """Those of one screen's runs."""

    def __init__(self) -> None:
        self._ended_at = self._started_at = -float("inf")
        self._started_by = ""

    def ended(self, stamp: float) -> None:
        self._ended_at = stamp

    def started(self, source: str, stamp: float) -> None:
        self._started_by, self._started_at = _device(source), stamp

    def just_ended(self, stamp: float) -> bool:
        return stamp - self._ended_at <= RESULT_GUARD_MS

    def double_tap(self, source: str, stamp: float) -> bool:
        return _device(source) == self._started_by and stamp - self._started_at < START_GUARD_MS


def _device(source: str) -> str:
    """Each tap has a number of its own, as in "pointer 7"."""
    return source.partition(" ")[0]


class StrayTaps:
    """The results come up under a finger that is still playing, and may put a link beneath it."""

    def __init__(self) -> None:
        self._place, self._stamp = (0.0, 0.0), -float("inf")

    def pressed(self, x: float, y: float, stamp: float) -> None:
        self._place, self._stamp = (x, y), stamp

    def is_stray(self, x: float, y: float, stamp: float) -> bool:
        return stamp - self._stamp < STRAY_MS and dist((x, y), self._place) < STRAY_PX
