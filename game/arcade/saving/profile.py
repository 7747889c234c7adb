"""Everything that one player has saved on one device, as one tab sees it."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from game.arcade.saving.device import Archive, Locks, NoArchive, NoLocks, Shelf
from game.arcade.saving.records import Records
from game.arcade.saving.slot import OLD_OPEN, PART
from game.arcade.saving.store import PREFIX, SIGNAL, Store
from game.arcade.saving.unfinished import OLD_ENDED, Unfinished
from game.arcade.settings import Settings

if TYPE_CHECKING:
    from game.arcade.saving.history import History
    from game.arcade.saving.items import Collection, Items

T = TypeVar("T")


class Profile:
    def __init__(
        self,
        shelf: Shelf,
        build: str,
        tell: Callable[[str], None],
        archive: Archive | None = None,
        locks: Locks | None = None,
    ) -> None:
        """`build` names this release's code, and `tell` gives the player a message."""
        self.store = Store(shelf, tell)
        self.settings = Settings(self.store)
        self.records = Records(self.store)
        self.unfinished = Unfinished(self.store, locks or NoLocks(), build)
        self.on_change: Callable[[], None] = lambda: None
        """Called when saved data has changed by itself: later, or through another tab."""
        self._archive = archive or NoArchive()
        self._items: dict[str, Items[Any]] = {}

    @cached_property
    def history(self) -> "History":
        from game.arcade.saving.history import History  # Not needed before the first frame.

        return History(self.store, self._archive, self.unfinished, lambda: self.on_change())

    def items(self, collection: "Collection[T]") -> "Items[T]":
        """A feature's own saved values."""
        from game.arcade.saving.items import Items  # The games themselves have none.

        if collection.name not in self._items:
            self._items[collection.name] = Items(self.store, collection)
        return self._items[collection.name]

    def retry(self) -> None:
        """Try again whatever could not be saved."""
        if not self.store.all_saved:
            self.store.retry()
            self.history.file()

    def tidy(self) -> None:
        """Finish what a killed tab or the last release left. It can wait until play has begun."""
        from game.arcade.saving.copies import drop_spent_saves

        self.unfinished.sweep()
        self.history.file(lambda: drop_spent_saves(self.history, self.unfinished))

    def written_elsewhere(self, key: str | None) -> None:
        """Another tab has changed this key of localStorage, or with None has cleared them all."""
        name = SIGNAL if key is None else key.removeprefix(PREFIX)
        if name == key or name.startswith(PART):
            return
        self.settings.refresh()
        if name.startswith((OLD_OPEN, OLD_ENDED)):
            self.tidy()
        if name == SIGNAL and self.history.loaded:
            self.history.reload(self.on_change)
        else:
            self.on_change()
