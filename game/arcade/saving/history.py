"""Every run that has ended, in the archive, with no limit to how many.

A run that ends is first written under `ended:` in the store, which needs no waiting. `file` then
copies it to the archive, and only after that removes it. Release 0.1's `run:` keys are filed in
the same way, which is the whole of their migration. Without an archive, runs stay where they are.

The archive has each replay under `replay:<id>`, and each run's facts as a line on one of a few
pages: IndexedDB takes as long over 10,000 keys as over ten times their text in 32 values.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from operator import attrgetter

from game.arcade.saving.device import Archive, Changes, Texts
from game.arcade.saving.records import Records
from game.arcade.saving.runs import Entry, Run, parse_lines, ranked
from game.arcade.saving.store import Store
from game.arcade.saving.unfinished import ENDED, OLD_ENDED, Unfinished

PAGES = [f"page:{number}" for number in range(32)]


def _nothing(*_: object) -> None:
    pass


def _page(slot: str) -> str:
    return PAGES[sum(slot.encode()) % len(PAGES)]


class History:
    def __init__(
        self, store: Store, archive: Archive, unfinished: Unfinished, changed: Callable[[], None]
    ) -> None:
        """`changed` is called when `runs` may give another answer."""
        self.loaded = False
        self.blocked = False
        """Whether the archive could not be read when it was last tried."""
        self._store, self._archive, self._unfinished = store, archive, unfinished
        self.changed = changed
        self._pages: Texts = {}
        self._parsed: dict[str, list[Run]] = {}

    def load(self, then: Callable[[], None]) -> None:
        """Call `then` once `runs` is whole."""
        if self.loaded:
            then()
        else:
            self.reload(then)

    def load_and_check(self, then: Callable[[], None]) -> None:
        """As `load`, and call `then` again if the archive turns out to have changed unannounced."""
        known = (self._pages, self.blocked) if self.loaded else None
        if known:
            then()
        self.reload(lambda: None if known == (self._pages, self.blocked) else then())

    def reload(self, then: Callable[[], None]) -> None:
        def arrived(pages: Texts | None) -> None:
            self.loaded, self.blocked = True, pages is None
            self._know(self._pages if pages is None else pages)
            then()

        self._archive.read(PAGES, arrived)

    def parse_ahead(self) -> Iterator[None]:
        """Do in steps what the first call of `runs` would otherwise do at once."""
        for page in PAGES:
            self._on(page)
            yield

    def texts(self) -> Texts:
        """Each page's text, for a reader that wants to know which have changed."""
        return self._pages

    def runs(
        self, game: str = "", category: str | None = None, pages: Iterable[str] = PAGES
    ) -> list[Run]:
        """Of one category, of one game or of all, the latest first.

        One that was given up is left out while it is being played again. Those that wait to be
        filed are there whatever the `pages`.
        """
        waiting = [entry.run for entry in self._waiting().values()]
        in_play = {slot.id for slot in self._unfinished.slots(game)}
        replaced = in_play.union(*((run.id, run.slot) for run in waiting))
        gone = in_play.union(run.slot for run in waiting if run.over)
        runs = list(chain.from_iterable(map(self._on, pages)))
        if replaced:
            runs = [run for run in runs if run.id not in replaced]
        runs += {run.id: run for run in waiting if run.id not in gone}.values()
        if game:
            runs = [
                r for r in runs if r.game == game and (category is None or r.category == category)
            ]
        runs.sort(key=attrgetter("at"), reverse=True)
        return runs

    def of_slot(self, slot: str) -> list[Run]:
        """What the archive holds of one run: its endings, or the copy that was given up."""
        return [
            run for run in self._on(_page(slot)) if run.id.startswith(slot) and run.slot == slot
        ]

    def has(self, name: str) -> bool:
        """Whether a run that this tab has added is still here."""
        waiting = self._store.text(ENDED + name) is not None
        return waiting or name in _lines(self._pages, _page(name.partition(".")[0]))

    def entries(self, runs: Sequence[Run], then: Callable[[list[Entry]], None]) -> None:
        """Fetch these runs' replays. A run that is no longer there is left out."""
        waiting = {entry.run.id: entry for entry in self._waiting().values()}

        def arrived(texts: Texts | None) -> None:
            found = dict(waiting)
            for run in runs:
                if text := (texts or {}).get(f"replay:{run.id}"):
                    link, _, rival = text.partition(" ")
                    found.setdefault(run.id, Entry(run, link, rival))
            then([found[run.id] for run in runs if run.id in found])

        self._archive.read([f"replay:{run.id}" for run in runs], arrived)

    def links(self, runs: Sequence[Run], then: Callable[[dict[str, str]], None]) -> None:
        """Fetch these runs' packed replays, by id."""
        self.entries(runs, lambda entries: then({entry.run.id: entry.link for entry in entries}))

    def best_link(self, game: str, category: str | None, then: Callable[[str], None]) -> None:
        """Fetch the packed replay of a category's best run, or "" if there is none."""

        def loaded() -> None:
            best = ranked(self.runs(game, category or ""), 1)
            self.entries(best, lambda entries: then(entries[0].link if entries else ""))

        self.load(loaded)

    def add(self, entry: Entry) -> None:
        """Keep a run that has just ended. Its slot is cleared once it is stored somewhere else."""
        if self._store.write(ENDED + entry.run.id, entry.fields(), quiet=True):
            self.retire(entry.run)
        self.file()

    def add_many(self, entries: Sequence[Entry], then: Callable[[], None]) -> None:
        """Keep imported runs. They go by way of the store only if the archive refuses them."""

        def done(stored: bool) -> None:
            for entry in entries:
                if stored or self._store.write(ENDED + entry.run.id, entry.fields()):
                    self.retire(entry.run)
            then()

        self._update(lambda pages: _with(pages, entries), done)

    def file(self, then: Callable[[], None] = _nothing) -> None:
        """Move the runs that wait in the store to the archive."""
        filed: dict[str, Entry] = {}

        def change(pages: Texts) -> Changes:
            filed.update(self._waiting())  # Read only now, or a deleted run could come back.
            return _with(pages, filed.values())

        def done(stored: bool) -> None:
            for key, entry in self._waiting().items():
                safe = stored and filed.get(key) == entry
                if safe or self._store.is_saved(key):
                    self.retire(entry.run)
                else:
                    self._store.warn()
                if safe:
                    self._store.remove(key)
            then()

        if self._waiting_keys():
            self._update(change, done)
        else:
            then()

    def retire(self, run: Run) -> None:
        """Clear the save that this run took the place of, if it is still there."""
        if run.ends:
            self._unfinished.retire(run.slot, run.ends)

    def reopen(self, run: Run, then: Callable[[bool], None]) -> None:
        """Put a run that was given up back in its slot. False if it is no longer there."""

        def in_slot() -> bool:
            return any(slot.id == run.id for slot in self._unfinished.slots(run.game))

        def fetched(entries: list[Entry]) -> None:
            if entries and not in_slot() and any(run.id == r.id for r in self.runs(run.game)):
                best = Records(self._store).best(run.game, run.category)
                holds_best = best is not None and best.result == entries[0].run.result
                self._unfinished.disown(run.id)
                self._unfinished.slot(run.id).put(entries[0]._replace(record=holds_best).head())
            then(in_slot())

        if in_slot():
            then(True)
        else:
            self.entries([run], fetched)

    def delete(self, run: Run, then: Callable[[bool], None] = _nothing) -> None:
        """Delete a run, finished or not, wherever it is. Its best stays."""
        # Earlier copies go first: it is the later ones that hide them.
        doomed = {run.slot, run.id}

        def done(stored: bool) -> None:
            if stored or self.blocked:
                self._delete_waiting(run)
            then(stored or self.blocked)

        def change(pages: Texts) -> Changes:
            self._delete_waiting(run)
            page = _page(run.slot)
            lines = [line for name, line in _lines(pages, page).items() if name not in doomed]
            return {page: "\n".join(lines)} | {f"replay:{name}": None for name in doomed}

        self._update(change, done)

    def _delete_waiting(self, run: Run) -> None:
        slot = self._unfinished.slot(run.slot)
        if not run.over or (slot.head and slot.head.stamp == run.ends):
            slot.clear()  # First, or its owner would hand over one more save.
            self._unfinished.disown(slot.id)
        for key, entry in self._waiting().items():
            if entry.run.id in (run.slot, run.id):
                self._store.remove(key)

    def _update(self, change: Callable[[Texts], Changes], then: Callable[[bool], None]) -> None:
        after: Texts = {}

        def changing(pages: Texts) -> Changes:
            changes = change(pages)
            after.update(pages | {page: changes[page] or "" for page in PAGES if page in changes})
            return changes

        def done(stored: bool) -> None:
            if stored:
                self.loaded, self.blocked = True, False
                self._know(after)
            then(stored)
            if stored:
                self._store.signal()
            self.changed()

        self._archive.update(PAGES, changing, done)

    def _know(self, pages: Texts) -> None:
        self._parsed = {p: r for p, r in self._parsed.items() if pages.get(p) == self._pages.get(p)}
        self._pages = pages

    def _on(self, page: str) -> list[Run]:
        if page not in self._parsed:
            self._parsed[page] = parse_lines(self._pages.get(page, ""))
        return self._parsed[page]

    def _waiting_keys(self) -> list[str]:
        """A run that was given up sorts before its own ending."""
        return [key for key in self._store.keys("") if key.startswith((ENDED, OLD_ENDED))]

    def _waiting(self) -> dict[str, Entry]:
        found = ((key, self._store.read(key, Entry.parse)) for key in self._waiting_keys())
        return {key: entry for key, entry in found if entry}


def _lines(pages: Texts, page: str) -> Texts:
    return {line.partition(" ")[0]: line for line in pages.get(page, "").splitlines()}


def _with(pages: Texts, entries: Iterable[Entry]) -> Changes:
    """The changes that put these runs in the archive, each in place of any earlier copy."""
    changes: dict[str, str | None] = {}
    edited: dict[str, Texts] = {}
    for run, link, rival, _ in entries:
        page = _page(run.slot)
        if page not in edited:
            edited[page] = _lines(pages, page)
        lines = edited[page]
        given_up = parse_lines(lines.get(run.slot, ""))
        if given_up and given_up[0].figures["time"] <= run.figures["time"]:
            del lines[run.slot]
            changes[f"replay:{run.slot}"] = None
        if run.id not in lines:
            lines[run.id] = run.line()
            changes[f"replay:{run.id}"] = f"{link} {rival}".strip()
    return changes | {page: "\n".join(lines.values()) for page, lines in edited.items()}
