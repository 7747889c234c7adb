"""Saved values, one to a key, so that a corrupt value or a second tab can harm no other.

Each is stored as `{"format": 1, "value": ...}` under `stackade:<key>`. What cannot be read is
moved under `stackade:aside:`, never overwritten. What cannot be written is kept in memory,
until another tab stores something under its key.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

from game.core.errors import BadData
from game.replay import document

T = TypeVar("T")
PREFIX = "stackade:"
ASIDE = "aside:"


class Shelf(Protocol):
    """Text by key, as in localStorage. No method raises."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Store:
    def __init__(self, shelf: Shelf, tell: Callable[[str], None]) -> None:
        """`tell` gives the player a message."""
        self.expendable: Callable[[], Iterable[str]] = tuple
        """The keys that may be deleted to make room, the least missed first."""
        self._shelf = shelf
        self._tell = tell
        self._unsaved: dict[str, str] = {}
        self._beneath: dict[str, str | None] = {}
        """What the shelf held under each key when a write to it last failed."""
        self._untouchable: set[str] = set()
        self._may_evict = True
        self._warned = False

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    @contextmanager
    def sparing(self) -> Iterator[None]:
        """Within this, nothing is deleted to make room."""
        before, self._may_evict = self._may_evict, False
        try:
            yield
        finally:
            self._may_evict = before

    def keys(self, start: str = "") -> list[str]:
        keys = {k.removeprefix(PREFIX) for k in self._shelf.keys() if k.startswith(PREFIX)}  # noqa: SIM118
        return sorted(key for key in keys | self._unsaved.keys() if key.startswith(start))

    def text(self, key: str) -> str | None:
        if key in self._untouchable:
            return self._unsaved.get(key)
        stored = self._shelf.get(PREFIX + key)
        if self._beneath.get(key, stored) != stored:
            self._forget(key)
        return self._unsaved.get(key, stored)

    def read(self, key: str, parse: Callable[[Any], T]) -> T | None:
        """The value, through `parse`, which raises BadData for one that it cannot use."""
        text = self.text(key)
        if text is None:
            return None
        try:
            return parse(document.read(text).get("value"))
        except BadData:
            self.set_aside(key)
            return None

    def write(self, key: str, value: Any, *, after: str | None = None) -> None:
        """Save a value. With `after`, it is stored only once every key with that start is."""
        text = json.dumps({"format": document.FORMAT, "value": value}, separators=(",", ":"))
        self._unsaved[key] = text
        first = [k for k in self._unsaved if k.startswith(after)] if after else []
        if all(map(self._flush, [*first, key])):
            self._warned &= not self.all_saved  # The next failure is news again.
            return
        self._beneath[key] = self._shelf.get(PREFIX + key)
        if not self._warned:
            self._warned = True
            self._tell(
                "Could not save: this browser's storage is full or blocked. "
                "You can play on, and export your data from History."
            )

    def remove(self, key: str) -> None:
        self._forget(key)
        if key not in self._untouchable:
            self._shelf.remove(PREFIX + key)

    def set_aside(self, key: str) -> None:
        text = self.text(key)
        if text is None:
            return
        self.remove(key)
        if not self.keep_aside(key, text):
            self._shelf.set(PREFIX + key, text)
            self._untouchable.add(key)
        self._tell("Some saved data was damaged or came from a newer release. It was set aside.")

    def keep_aside(self, key: str, text: str) -> bool:
        """Keep `text` under a name made from its content, so that it is kept only once."""
        from zlib import crc32  # Most visits never need it.

        return self._put(f"{ASIDE}{key}:{crc32(ascii(text).encode()):08x}", text)

    def _forget(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._beneath.pop(key, None)

    def _flush(self, key: str) -> bool:
        self._beneath.pop(key, None)  # Making room reads other keys, and may read this one.
        stored = key not in self._untouchable and self._put(key, self._unsaved[key])
        if stored:
            self._forget(key)
        return stored

    def _put(self, key: str, text: str) -> bool:
        """Write, making room if need be. If no amount of room helps, nothing is deleted."""
        if self._shelf.set(PREFIX + key, text):
            return True
        if not self._may_evict:
            return False
        evicted = {}
        with self.sparing():  # Listing what may go can itself set something aside.
            for victim in self.expendable():
                if victim != key and (old := self._shelf.get(PREFIX + victim)) is not None:
                    evicted[victim] = old
                    self._shelf.remove(PREFIX + victim)
                    if self._shelf.set(PREFIX + key, text):
                        return True
        for victim, old in evicted.items():
            self._shelf.set(PREFIX + victim, old)
        return False
