"""Bests, by game and category.

Each has a key of its own, and is compared with what is stored at the moment of writing, so a tab
can only raise another's best.
"""

import re
from typing import Any, NamedTuple

from game.arcade.saving.store import Store
from game.arcade.text import result_text
from game.core.engine import MAX_SEED, Engine
from game.core.errors import BadData, brief
from game.replay.document import field

LAST_DATE_MS = 253_402_300_799_999


class Record(NamedTuple):
    """A best or, with a `link`, a run in the form that release 0.1 stored and exported."""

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
    def of(engine: Engine, at: int) -> "Record":
        return Record(engine.name, engine.category or "", engine.result, engine.timed, at)

    @staticmethod
    def parse(value: Any) -> "Record":
        record = Record(
            game=field(value, "game", str),
            category=field(value, "category", str),
            result=None if value.get("result") is None else field(value, "result", int),
            timed=field(value, "timed", bool),
            at=field(value, "at", int),
            link=packed(field(value, "link", str)),
        )
        if not re.fullmatch(r"[a-z0-9_]{1,40}", record.game):
            raise BadData(f"unknown game {brief(record.game)}")
        if not re.fullmatch(r"[a-z0-9-]{0,40}", record.category):
            raise BadData(f"unknown category {brief(record.category)}")
        if not (0 <= (record.result or 0) <= MAX_SEED and 0 <= record.at <= LAST_DATE_MS):
            raise BadData("a result or a date is out of range")
        return record

    @property
    def text(self) -> str:
        return "Not finished" if self.result is None else result_text(self.result, self.timed)

    def beats(self, other: "Record | None") -> bool:
        if not (self.result and self.category):
            return False
        if other is None or not other.result:
            return True
        if self.timed != other.timed:
            return False  # A score that passes for a time would win by being lower.
        return self.result < other.result if self.timed else self.result > other.result


def packed(link: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]*", link):
        raise BadData("a run's link is not a packed replay")
    return link


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store

    def best(self, game: str, category: str | None) -> Record | None:
        return self._store.read(f"best:{game}:{category}", Record.parse)

    def bests(self, game: str = "") -> list[Record]:
        """Of one game or of all, the latest first."""
        keys = self._store.keys(f"best:{game}:" if game else "best:")
        records = (self._store.read(key, Record.parse) for key in keys)
        return sorted(filter(None, records), key=lambda record: -record.at)

    def offer(self, record: Record) -> bool:
        """Keep `record` as the best if it is one."""
        if not record.beats(self.best(record.game, record.category)):
            return False
        key, value = f"best:{record.game}:{record.category}", record._replace(link="")._asdict()
        self._store.write(key, value, rescue=lambda: self.offer(record))
        return True
