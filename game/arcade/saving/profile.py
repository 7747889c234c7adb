"""Everything that one player has saved on one device."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from game.arcade.saving.records import Records
from game.arcade.saving.store import Shelf, Store
from game.arcade.saving.unfinished import Unfinished
from game.arcade.settings import Settings

if TYPE_CHECKING:
    from game.arcade.saving.items import Collection, Items

T = TypeVar("T")


class Profile:
    def __init__(self, shelf: Shelf, build: str, tell: Callable[[str], None]) -> None:
        self.store = Store(shelf, tell)
        self.settings = Settings(self.store)
        self.records = Records(self.store)
        self.unfinished = Unfinished(self.store, build)
        self._items: dict[str, Items[Any]] = {}

    def items(self, collection: "Collection[T]") -> "Items[T]":
        """A feature's own saved values."""
        from game.arcade.saving.items import Items  # The games themselves have none.

        if collection.name not in self._items:
            self._items[collection.name] = Items(self.store, collection)
        return self._items[collection.name]
