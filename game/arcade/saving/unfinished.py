"""The runs in progress: there is no limit to how many, and only the player deletes one."""

from collections.abc import Callable
from functools import partial

from game.arcade.saving.device import Locks
from game.arcade.saving.slot import OLD_OPEN, OPEN, PART, Slot, new_id
from game.arcade.saving.store import Store
from game.replay.document import field

ENDED, OLD_ENDED = "ended:", "run:"
"""Where a run waits between its slot and the archive, and where release 0.1 kept its history."""


class Unfinished:
    def __init__(self, store: Store, locks: Locks, build: str) -> None:
        self._store, self._locks, self._build = store, locks, build

    def new_slot(self, game: str) -> Slot:
        return Slot(self._store, self._locks, self._build, new_id(game))

    def slot(self, name: str) -> Slot:
        """Its `head` is None if nothing is saved there."""
        slot = Slot(self._store, self._locks, self._build, name)
        slot.head = slot.stored()
        return slot

    def slots(self, game: str = "") -> list[Slot]:
        """The saved runs of one game or of all, the latest first."""
        start, keys = f"{game}:" if game else "", self._store.keys()
        places = (OPEN + start, OLD_OPEN + start)
        names = {key.partition(":")[2] for key in keys if key.startswith(places)}
        ended = {
            self._store.read(
                key, lambda value: field(value, "game", str) and str(value.get("ends"))
            )
            for key in keys
            if key.startswith(ENDED) and key.removeprefix(ENDED).partition(".")[0] in names
        }
        found = [
            (slot.head.at, slot.id, slot)
            for slot in map(self.slot, names)
            if slot.head and slot.head.stamp not in ended
        ]
        return [slot for _, _, slot in sorted(found, reverse=True)]

    def retire(self, name: str, stamp: str) -> None:
        """Clear a slot whose run is safe elsewhere, unless it has been played on since."""
        slot = self.slot(name)
        if slot.head and slot.head.stamp == stamp:
            slot.clear()

    def disown(self, name: str) -> None:
        """Make whichever tab owns the run let go of it."""
        self._locks.take(name, lambda: None)
        self._locks.release(name)

    def if_unowned(self, name: str, then: Callable[[], None]) -> None:
        """Call `then`, now or soon, unless another tab owns the run."""
        if self._locks.holds(name):
            then()
        else:
            self._locks.if_free(name, then)

    def sweep(self) -> None:
        """Remove chunks that a killed tab left without a head. One set aside keeps its chunks."""

        def clear_if_headless(name: str) -> None:
            if (slot := self.slot(name)).head is None and not self._store.has_aside(name):
                slot.clear()

        for name in sorted(
            {k.removeprefix(PART).rpartition(":")[0] for k in self._store.keys(PART)}
        ):
            if self.slot(name).head is None:
                self._locks.if_free(name, partial(clear_if_headless, name))
