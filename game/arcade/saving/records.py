"""Bests and history, by game and category.

A best and each run have a key of their own, and a best is compared with what is stored at the
moment of writing. So two tabs only ever add to each other's records.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.arcade.saving.store import Store
from game.arcade.text import result_text
from game.core.engine import MAX_SEED, Engine
from game.core.errors import BadData, brief
from game.registry import GAMES
from game.replay.document import field

TOP_RUNS = 5
RECENT_RUNS = 50
LAST_DATE_MS = 253_402_300_799_999
_RUN_KEY = re.compile(r"run:([^:]+):([^:]+):([0-9]{1,15}):")


class Record(NamedTuple):
    """A best or, with a `link`, a run of the history."""

    game: str
    category: str
    result: int | None
    """None for a timed run that was not finished."""
    timed: bool
    at: int
    """When it was played, in milliseconds since 1970."""
    link: str = ""
    """The packed replay."""

    @staticmethod
    def of(engine: Engine, at: int, link: str = "") -> "Record | None":
        if engine.category is None:
            return None
        return Record(engine.name, engine.category, engine.result, engine.timed, at, link)

    @staticmethod
    def parse(value: Any) -> "Record":
        record = Record(
            game=field(value, "game", str),
            category=field(value, "category", str),
            result=None if value.get("result") is None else field(value, "result", int),
            timed=field(value, "timed", bool),
            at=field(value, "at", int),
            link=field(value, "link", str),
        )
        if record.game not in GAMES:
            raise BadData(f"unknown game {brief(record.game)}")
        if not re.fullmatch(r"[a-z0-9-]{1,40}", record.category):
            raise BadData(f"unknown category {brief(record.category)}")
        if not (0 <= (record.result or 0) <= MAX_SEED and 0 <= record.at <= LAST_DATE_MS):
            raise BadData("a result or a date is out of range")
        if not re.fullmatch(r"[A-Za-z0-9_-]*", record.link):
            raise BadData("a run's link is not a packed replay")
        return record

    @property
    def text(self) -> str:
        return "Unfinished" if self.result is None else result_text(self.result, self.timed)

    @property
    def run_key(self) -> str:
        # A link ends in its checksum, which tells apart two runs of the same millisecond.
        return f"run:{self.game}:{self.category}:{self.at}:{self.link[-6:]}"

    def beats(self, other: "Record | None") -> bool:
        if not self.result:
            return False
        if other is None or not other.result:
            return True
        return self.result < other.result if self.timed else self.result > other.result


def ranked(runs: list[Record]) -> list[Record]:
    """Those with a result, best first. Of two equals, the earlier wins."""
    placed = (run for run in runs if run.result)
    return sorted(placed, key=lambda r: ((r.result or 0) * (1 if r.timed else -1), r.at))


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store
        store.expendable = self._expendable

    def best(self, game: str, category: str | None) -> Record | None:
        return self._store.read(f"best:{game}:{category}", Record.parse)

    def bests(self, game: str = "") -> list[Record]:
        """Of one game or of all, the latest first."""
        return self._list(f"best:{game}:" if game else "best:")

    def offer(self, record: Record) -> bool:
        """Keep `record` as the best if it is one."""
        if not record.beats(self.best(record.game, record.category)):
            return False
        key = f"best:{record.game}:{record.category}"
        self._store.write(key, record._replace(link="")._asdict())
        return True

    def runs(self, game: str = "", category: str = "") -> list[Record]:
        """Of one category, of one game or of all, the latest first."""
        return self._list("".join(f"{part}:" for part in ("run", game, category) if part))

    def played(self) -> list[tuple[str, str]]:
        """Each game and category that has a history, the last played first."""
        return list(dict.fromkeys(group for _, group in reversed(self._index())))

    def best_run(self, game: str, category: str | None) -> Record | None:
        return next(iter(ranked(self.runs(game, category))), None) if category else None

    def keep(self, run: Record) -> bool:
        """Put a run in the history, and say whether it is new there."""
        self.offer(run)
        new = self._store.read(run.run_key, Record.parse) is None
        if new:
            self._store.write(run.run_key, run._asdict())
        return new

    def add(self, run: Record) -> None:
        """Keep a run just played, and let go of those that are neither recent nor best."""
        self.keep(run)
        runs = self.runs(run.game, run.category)
        wanted = [run, *ranked(runs)[:TOP_RUNS]]
        for old in runs[RECENT_RUNS:]:
            if old not in wanted:
                self._store.remove(old.run_key)

    def _list(self, start: str) -> list[Record]:
        records = (self._store.read(key, Record.parse) for key in self._store.keys(start))
        return sorted(filter(None, records), key=lambda record: -record.at)

    def _index(self) -> list[tuple[str, tuple[str, str]]]:
        """Each run's key, game and category, oldest first. The keys tell, so no run is read."""
        found = filter(None, map(_RUN_KEY.match, self._store.keys("run:")))
        return [(key.string, (key[1], key[2])) for key in sorted(found, key=lambda k: int(k[3]))]

    def _expendable(self) -> Iterator[str]:
        """Ordinary runs, oldest first, then the runners-up. The best of a category never.

        This can run in mid-play, so it reads a category only when it comes to one of its runs.
        """
        tops: dict[tuple[str, str], list[str]] = {}
        ordinary: set[str] = set()  # Only what could be read: the rest may be a newer release's.
        for key, group in self._index():
            if group not in tops:
                runs = self.runs(*group)
                tops[group] = [run.run_key for run in ranked(runs)[:TOP_RUNS]]
                ordinary |= {run.run_key for run in runs}.difference(tops[group])
            if key in ordinary:
                yield key
        yield from (key for top in tops.values() for key in top[:0:-1])
