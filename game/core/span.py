"""Geometry on one axis, in whole units: cutting one span by another, and bouncing on a track."""

from typing import NamedTuple


class Span(NamedTuple):
    """From `start` up to, but not including, `start + width`."""

    start: int
    width: int


def cut(moving: Span, top: Span) -> tuple[Span | None, Span | None]:
    """Split `moving` into what rests on `top`, which is as wide, and what overhangs it.

    Edges that only touch hold nothing.
    """
    offset = moving.start - top.start
    kept = top.width - abs(offset)
    if kept <= 0:
        return None, moving
    if offset == 0:
        return moving, None
    if offset > 0:
        return Span(moving.start, kept), Span(moving.start + kept, offset)
    return Span(top.start, kept), Span(moving.start, -offset)


def bounce(distance: int, length: int) -> tuple[int, int]:
    """The position and direction after going `distance` back and forth on 0 to `length`.

    The journey starts at 0, heading up. Landing exactly on an end does not yet turn it.
    """
    if distance == 0 or length == 0:
        return 0, 1
    lap = (distance - 1) % (2 * length) + 1
    return (lap, 1) if lap <= length else (2 * length - lap, -1)
