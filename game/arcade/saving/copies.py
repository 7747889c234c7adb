"""Telling when two saved runs are one: an import, or an old tab, can bring a second copy.

A copy is dropped only if another *covers* it: the same game, seed and options, and the same inputs
as far as it goes. Copies that have gone different ways are both kept.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

from game.arcade.saving.history import History
from game.arcade.saving.runs import Entry, Run
from game.arcade.saving.slot import Slot
from game.arcade.saving.unfinished import Unfinished
from game.core.errors import BadData
from game.replay.link import pack, unpack


def whole(slot: Slot) -> Entry | None:
    """An unfinished run with all its inputs in its link."""
    if slot.head is None:
        return None
    entry = Entry.unfinished(slot.id, slot.head)
    if not slot.head.chunks:
        return entry
    replay = slot.replay()
    return entry._replace(link=pack(replay)) if replay else None


class Kin:
    """The runs here that might be copies of some others, fetched so that they can be compared."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._by_seed: dict[tuple[str, int], list[Entry]] = defaultdict(list)
        self._unpack = cache(unpack)
        for entry in entries:
            self._by_seed[entry.run.game, entry.run.seed].append(entry)

    @staticmethod
    def fetch(
        history: History, unfinished: Unfinished, of: Sequence[Run], then: Callable[["Kin"], None]
    ) -> None:
        seeds = {(run.game, run.seed) for run in of}

        def arrived(entries: list[Entry]) -> None:
            slots = [s for s in unfinished.slots() if s.head and (s.game, s.head.seed) in seeds]
            then(Kin([*entries, *filter(None, map(whole, slots))]))

        history.entries([run for run in history.runs() if (run.game, run.seed) in seeds], arrived)

    def of(self, entry: Entry) -> list[Entry]:
        return self._by_seed[entry.run.game, entry.run.seed]

    def covers(self, longer: Entry, shorter: Entry) -> bool:
        if longer.link == shorter.link:
            return True
        with suppress(BadData):
            long, short = self._unpack(longer.link), self._unpack(shorter.link)
            return (
                (long.game, long.seed, long.options) == (short.game, short.seed, short.options)
                and long.end >= short.end
                and long.inputs[: len(short.inputs)] == short.inputs
            )
        return False


def take_in(
    history: History,
    unfinished: Unfinished,
    ended: Sequence[Entry],
    in_play: Sequence[Entry],
    then: Callable[[int], None],
) -> None:
    """Add a backup's runs, and say how many were new. No progress here is lost or undone."""
    ids: set[str] = set()
    new: list[Entry] = []

    def loaded() -> None:
        here = history.runs()
        ids.update(run.id for run in here if run.over)
        open_here = {run.id for run in here if not run.over} | {s.id for s in unfinished.slots()}
        # Only these are unpacked, which keeps the cost of an import in step with its size.
        doubtful = [e.run for e in (*ended, *in_play) if not e.run.over or e.run.slot in open_here]
        Kin.fetch(history, unfinished, doubtful, compare)

    def admit(entry: Entry, kin: Kin) -> Entry | None:
        """The run under the id that it is to have here, or None if it adds nothing."""
        run = entry.run
        if run.id in ids or (not run.over and any(kin.covers(k, entry) for k in kin.of(entry))):
            return None
        same = [
            k for k in kin.of(entry) if k.run.slot == run.slot and not (k.run.over and run.over)
        ]
        taken = unfinished.slot(run.slot).head is not None and not same
        if taken or not all(kin.covers(entry, k) and not k.run.over for k in same):
            entry = entry.changed(id=f"{run.game}:{run.at}-{entry.link[-6:]}")
        if entry.run.id in ids:
            return None
        ids.add(entry.run.id)
        return entry

    def compare(kin: Kin) -> None:
        resumable = 0
        for entry in filter(None, (admit(entry, kin) for entry in in_play)):
            unfinished.disown(entry.run.id)
            unfinished.slot(entry.run.id).put(entry.head())
            resumable += 1
        for entry in filter(None, (admit(entry, kin) for entry in ended)):
            earlier = unfinished.slot(entry.run.slot).head
            if earlier:
                unfinished.disown(entry.run.slot)
            new.append(entry.changed(ends=earlier.stamp) if earlier else entry)
        history.add_many(new, lambda: then(resumable + len(new)))

    history.reload(loaded)


def drop_spent_saves(history: History, unfinished: Unfinished) -> None:
    """Clear slots whose runs have gone on elsewhere.

    A tab that is killed while storage is full can leave the save of a run that it had filed. And a
    tab of release 0.1 saves its run again, under a new id, after a newer tab has played on.
    """

    def loaded() -> None:
        for slot in unfinished.slots():
            for run in history.of_slot(slot.id):
                history.retire(run)
        old = [entry for slot in unfinished.slots() if slot.is_old and (entry := whole(slot))]
        if old:
            Kin.fetch(history, unfinished, [entry.run for entry in old], compare)

    def compare(kin: Kin) -> None:
        old = [slot for slot in unfinished.slots() if slot.is_old]
        old_ids = {slot.id for slot in old}
        for slot in old:
            if entry := whole(slot):
                others = (k for k in kin.of(entry) if k.run.id not in old_ids)
                if any(kin.covers(other, entry) for other in others):
                    slot.clear()
                    history.changed()

    if unfinished.slots():
        history.load(loaded)
