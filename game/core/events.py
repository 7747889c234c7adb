"""Events: frozen facts about what has just happened. Each game defines its own, as named tuples."""

from typing import Any, TypeVar

E = TypeVar("E", bound=tuple[object, ...])


def event(kind: type[E]) -> type[E]:
    """Make a named tuple an event, which equals no event of another kind.

    As bare named tuples, `Ended(True)` would equal `LevelledUp(1)`.
    """
    members: Any = kind
    members.__eq__, members.__ne__, members.__hash__ = _equal, object.__ne__, tuple.__hash__
    return kind


def _equal(self: tuple[object, ...], other: object) -> bool:
    if isinstance(other, tuple) and type(other) not in (type(self), tuple):
        return False
    return tuple.__eq__(self, other)
