"""Saved values, one to a key, so that a corrupt value or a second tab can harm no other.

Each is stored as `{"format": 1, "value": ...}` under `stackade:<key>`. What cannot be read is
moved under `stackade:aside:`, never overwritten. What cannot be written is kept in memory until
`retry` stores it. Nothing is ever deleted to make room.
"""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game.arcade.saving.device import Shelf
from game.core.errors import BadData
from game.replay import document

T = TypeVar("T")
PREFIX = "stackade:"
ASIDE = "aside:"
SIGNAL = "history"


class _Unsaved(NamedTuple):
    text: str
    beneath: str | None
    """What the shelf held when the write failed. If that changes, another tab has written."""
    after: str | None
    rescue: Callable[[], object] | None


class Store:
    def __init__(self, shelf: Shelf, tell: Callable[[str], None]) -> None:
        """`tell` gives the player a message."""
        self.on_failure: Callable[[], None] = lambda: None
        """Called when a write fails, so that a retry can be arranged."""
        self._shelf = shelf
        self._tell = tell
        self._unsaved: dict[str, _Unsaved] = {}
        self._untouchable: set[str] = set()
        self._warned = False

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def is_saved(self, key: str) -> bool:
        return key not in self._unsaved

    def keys(self, start: str = "") -> list[str]:
        whole = PREFIX + start
        stored = {k.removeprefix(PREFIX) for k in self._shelf.keys() if k.startswith(whole)}  # noqa: SIM118
        return sorted(stored.union(key for key in self._unsaved if key.startswith(start)))

    def text(self, key: str) -> str | None:
        self._give_way(key)
        if key in self._unsaved:
            return self._unsaved[key].text
        return None if key in self._untouchable else self._shelf.get(PREFIX + key)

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

    def write(
        self,
        key: str,
        value: Any,
        *,
        after: str | None = None,
        rescue: Callable[[], object] | None = None,
        quiet: bool = False,
    ) -> bool:
        """Save a value, and say whether it is stored. If not, the player is told unless `quiet`.

        With `after`, it is stored only once every key with that start is. If another tab writes
        the key before a failed write is made good, its value stands and `rescue` is called.
        """
        text = json.dumps({"format": document.FORMAT, "value": value}, separators=(",", ":"))
        self._unsaved[key] = _Unsaved(text, None, after, rescue)
        if self._flush(key):
            return True
        self._unsaved[key] = _Unsaved(text, self._shelf.get(PREFIX + key), after, rescue)
        self.on_failure()
        if not quiet:
            self.warn()
        return False

    def warn(self) -> None:
        """Say that saving fails, once for each spell of failures."""
        if not self._warned:
            self._warned = True
            self._tell(
                "Could not save: this browser's storage is full or blocked. "
                "Play on: it will be tried again. History can export your data."
            )

    def retry(self) -> None:
        for key in list(self._unsaved):
            self._give_way(key)
        for key in list(self._unsaved):
            if key in self._unsaved:
                self._flush(key)

    def forget(self, key: str) -> None:
        """Give up a failed write and those that it waits for. What is stored stays."""
        unsaved = self._unsaved.pop(key, None)
        for part in self._waited_for(unsaved) if unsaved else ():
            del self._unsaved[part]

    def remove(self, key: str) -> None:
        self.forget(key)
        if key not in self._untouchable:
            self._shelf.remove(PREFIX + key)

    def signal(self) -> None:
        """Tell other tabs that the archive has changed: it has no storage event of its own."""
        self._shelf.set(PREFIX + SIGNAL, "")
        self._shelf.remove(PREFIX + SIGNAL)

    def set_aside(self, key: str) -> None:
        text = self.text(key)
        if text is None:
            return
        if not self.keep_aside(key, text):
            self._untouchable.add(key)
        self.remove(key)
        self._tell("Some saved data was damaged or came from a newer release. It was set aside.")

    def keep_aside(self, key: str, text: str) -> bool:
        """Keep `text` under a name made from its content, so that it is kept only once."""
        from zlib import crc32  # Most visits never need it.

        return self._shelf.set(f"{PREFIX}{ASIDE}{key}:{crc32(ascii(text).encode()):08x}", text)

    def has_aside(self, name: str) -> bool:
        """Whether something unreadable is kept from a key with `name` in it."""
        return any(name in key for key in (*self.keys(ASIDE), *self._untouchable))

    def _give_way(self, key: str) -> None:
        unsaved = self._unsaved.get(key)
        if unsaved and unsaved.beneath != self._shelf.get(PREFIX + key):
            self.forget(key)
            if unsaved.rescue:
                unsaved.rescue()

    def _waited_for(self, unsaved: _Unsaved) -> list[str]:
        return (
            [key for key in self._unsaved if key.startswith(unsaved.after)] if unsaved.after else []
        )

    def _flush(self, key: str) -> bool:
        unsaved = self._unsaved[key]
        if key in self._untouchable or not all(map(self._flush, self._waited_for(unsaved))):
            return False
        if not self._shelf.set(PREFIX + key, unsaved.text):
            return False
        del self._unsaved[key]
        self._warned &= not self.all_saved  # The next failure is news again.
        return True
