"""Everything that one player has saved on one device."""

from collections.abc import Callable

from game.arcade.saving.records import Records
from game.arcade.saving.store import Shelf, Store
from game.arcade.saving.unfinished import Unfinished
from game.arcade.settings import Settings


class Profile:
    def __init__(self, shelf: Shelf, build: str, tell: Callable[[str], None]) -> None:
        self.store = Store(shelf, tell)
        self.settings = Settings(self.store)
        self.records = Records(self.store)
        self.unfinished = Unfinished(self.store, build)
