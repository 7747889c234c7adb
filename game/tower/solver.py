"""Finds a way to complete a level with enough width left. It plays the real engine."""

from collections.abc import Iterator

from game.tower.engine import TICK_MS, Tower

WAIT_TICKS = 300
"""The longest that it watches one block: 15 seconds."""

Inputs = list[tuple[int, str]]


def solve(tower: Tower, width: int) -> Inputs | None:
    """The inputs that complete `tower` at least this wide, or None if it finds none."""
    return _search(tower, width, set())


def _search(tower: Tower, width: int, failed: set[object]) -> Inputs | None:
    if tower.complete:
        return []
    state = tower.top, tower.steps, tower.pauses
    if state not in failed:
        for inputs, after in _drops(tower, tower.top.width - width):
            if after.placed > tower.placed and (rest := _search(after, width, failed)) is not None:
                return inputs + rest
        failed.add(state)
    return None


def _drops(tower: Tower, slack: int) -> Iterator[tuple[Inputs, Tower]]:
    """Each drop that loses at most `slack`, the least loss first, by the fewest steps."""
    watched, times = tower.copy(), dict[int, int]()
    for _ in range(WAIT_TICKS):
        watched.advance(watched.time + TICK_MS)
        times.setdefault(watched.x, watched.time)
    for offset in sorted(range(-slack, slack + 1), key=abs):
        target = tower.top.x + offset
        start = min(times, key=lambda x: abs(x - target))
        steps = ["step_right" if start < target else "step_left"] * abs(target - start)
        actions = ["pause", *steps, "drop", "pause"] if steps else ["drop"]
        after = tower.copy()
        after.advance(times[start])
        for action in actions:
            after.apply(action)
        if after.top.width == tower.top.width - abs(offset):
            yield [(times[start], action) for action in actions], after
