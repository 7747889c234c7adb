"""A user's saved bots, and the one that is open. Every change is saved at once.

An example is never changed: the first edit of one makes a bot of the user's own.
"""

import re
from io import BytesIO, TextIOWrapper
from typing import Any
from zlib import crc32

from game.arcade.blockfall.studio.examples import EXAMPLES, FIRST
from game.arcade.blockfall.studio.scoring import SEEDS, Card
from game.arcade.saving.items import Collection, Merge
from game.arcade.saving.profile import Profile
from game.blockfall.bots.loading import NOT_UTF_8
from game.blockfall.versus.options import LONGEST_NAME
from game.core.errors import BadData
from game.replay.document import field

LONGEST_SOURCE = 200_000
"""In characters in the editor, and in bytes in a file."""
EXAMPLE = "example:"
"""Before an example's title, this makes its key. No bot's name holds a colon."""


def _cards(data: Any) -> list[Card]:
    return [Card.parse(card) for card in field(data, "cards", list)]


BOTS = Collection("bot", lambda data: str(field(data, "source", str)), Merge.BOTH)
SCORES = Collection("bot-scores", _cards)
"""By a bot's key: its last two versions that were scored, the later first."""
OPEN = Collection("studio", lambda data: str(field(data, "key", str)))


def name_of(key: str) -> str:
    """When two devices or tabs disagree about a bot, one text is kept with a checksum added."""
    return re.sub(r"~[0-9a-f]{8}$", " (other copy)", key.removeprefix(EXAMPLE))


def check_size(size: int) -> None:
    if size > LONGEST_SOURCE:
        raise BadData(f"a bot can be up to {LONGEST_SOURCE // 1000} kB")


def read_source(data: bytes) -> str:
    check_size(len(data))
    try:
        source = TextIOWrapper(BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError:
        source = "\0"
    if "\0" in source:
        raise BadData(f"it {NOT_UTF_8}")
    return source


class Desk:
    def __init__(self, profile: Profile) -> None:
        self._bots, self._scores = profile.items(BOTS), profile.items(SCORES)
        self._open = profile.items(OPEN)
        self.key, self.source = EXAMPLE + FIRST, EXAMPLES[FIRST]
        self._find(self._open.get("open") or "")

    @property
    def is_example(self) -> bool:
        return self.key.startswith(EXAMPLE)

    @property
    def name(self) -> str:
        return name_of(self.key)

    @property
    def file_name(self) -> str:
        return re.sub(r"\W+", "_", self.name.lower()).strip("_")[:LONGEST_NAME] + ".py"

    @property
    def version(self) -> str:
        return f"{crc32(self.source.encode(errors='replace')):08x}"

    def names(self) -> list[str]:
        return list(self._bots.all())

    def open(self, key: str) -> None:
        if self._find(key):
            self._open.put("open", {"key": key})

    def refresh(self) -> bool:
        """Take up what another tab or an import has made of the open bot. True if it changed."""
        before = self.source
        self._find(self.key)  # If it was deleted there, the next edit here saves it again.
        return self.source != before

    def edit(self, source: str) -> None:
        if source == self.source:
            return
        if self.is_example:
            self._copy("My bot", source)
        else:
            self.source = source
            self._bots.put(self.key, {"source": source})

    def add(self, name: str, source: str) -> None:
        """Open a new bot. Its name gets a number if it is taken."""
        name = self._free(_tidy(name) or "My bot")
        self._bots.put(name, {"source": source})
        self.open(name)

    def add_file(self, file_name: str, source: str) -> None:
        """Opening the same file twice makes one bot."""
        name = re.sub(r"(?i)(\.py)?(\.txt)?$", "", file_name)
        if self._bots.all().get(_tidy(name)) == source:
            self.open(_tidy(name))
        else:
            self.add(name, source)

    def duplicate(self) -> None:
        self._copy(self.name, self.source)

    def rename(self, name: str) -> None:
        name, old = _tidy(name), self.key
        if not name:
            raise BadData("A name needs a letter or a digit.")
        if name == old:
            return
        if name in self.names():
            raise BadData(f"You already have a bot called {name}.")
        self._copy(name, self.source)
        self._remove(old)

    def delete(self) -> None:
        self._remove(self.key)
        self.open(next(iter(self.names()), EXAMPLE + FIRST))

    def cards(self) -> tuple[Card | None, Card | None]:
        """The score of the source as it is now, and that of the last other version scored."""
        cards, version = self._scores.get(self.key) or [], self.version
        this = next((card for card in cards if card.version == version), None)
        return this, next((card for card in cards if card is not this), None)

    def keep(self, card: Card) -> None:
        """Save a score, unless it was stopped sooner than the one that this version has."""
        cards = self._scores.get(self.key) or []
        same = [other for other in cards if other.version == card.version]
        if card.games == SEEDS and all(len(card.wins) >= len(other.wins) for other in same):
            self._put_cards([card, *(other for other in cards if other not in same)][:2])

    def _find(self, key: str) -> bool:
        example = key.startswith(EXAMPLE)
        source = EXAMPLES.get(key.removeprefix(EXAMPLE)) if example else self._bots.get(key)
        if source is not None:
            self.key, self.source = key, source
        return source is not None

    def _copy(self, name: str, source: str) -> None:
        cards = self._scores.get(self.key)
        self.add(name, source)
        if cards:
            self._put_cards(cards)

    def _put_cards(self, cards: list[Card]) -> None:
        self._scores.put(self.key, {"cards": [card._asdict() for card in cards]})

    def _remove(self, key: str) -> None:
        self._bots.remove(key)
        self._scores.remove(key)

    def _free(self, name: str) -> str:
        taken = self.names()
        numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
        return next(free for free in (name, *numbered) if free not in taken)


def _tidy(name: str) -> str:
    """On one line, without what a file's name cannot hold. Empty if nothing readable is left."""
    name = " ".join(re.sub(r'[\x00-\x1f\\/:*?"<>|]', " ", name).split())[:LONGEST_NAME].strip()
    return name if re.search(r"[^\W_]", name) else ""
