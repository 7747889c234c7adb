"""What saving needs from a browser. No method raises: any of the three may be blocked or missing.

`game/web/saving` has the real ones, and the tests have ones that fill up and die at any write.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, TypeAlias

Texts: TypeAlias = dict[str, str]
Changes: TypeAlias = Mapping[str, str | None]
"""None deletes a key."""


class Shelf(Protocol):
    """localStorage: small, and at hand even while a page closes."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Archive(Protocol):
    """IndexedDB: large, and it answers later, in the order in which it was asked."""

    def read(self, keys: Sequence[str], then: Callable[[Texts | None], None]) -> None:
        """Give the texts of those keys that exist, or None if nothing can be read."""

    def update(
        self, keys: Sequence[str], change: Callable[[Texts], Changes], then: Callable[[bool], None]
    ) -> None:
        """Read and then change, wholly or not at all, with no other tab in between."""


class Locks(Protocol):
    """Web Locks: a name belongs to one tab at most, and is freed when that tab dies."""

    def take(self, name: str, lost: Callable[[], None]) -> None:
        """Take it from whoever has it. `lost` is called if another tab does the same."""

    def holds(self, name: str) -> bool:
        """Never true in a browser without locks."""

    def release(self, name: str) -> None: ...

    def if_free(self, name: str, then: Callable[[], None]) -> None:
        """Call `then` soon, unless a tab holds the name."""


class NoArchive:
    def read(self, keys: Sequence[str], then: Callable[[Texts | None], None]) -> None:
        then(None)

    def update(
        self, keys: Sequence[str], change: Callable[[Texts], Changes], then: Callable[[bool], None]
    ) -> None:
        then(False)


class NoLocks:
    """A page that is not served over HTTPS has none."""

    def take(self, name: str, lost: Callable[[], None]) -> None:
        pass

    def holds(self, name: str) -> bool:
        return False

    def release(self, name: str) -> None:
        pass

    def if_free(self, name: str, then: Callable[[], None]) -> None:
        then()
