"""Score a bot: twenty games alone, then twenty matches at each level until one is too strong.

The games are those of `stackade arena` with the same seeds and limits.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.arcade.blockfall.studio.remote import Outcome, RemoteBot
from game.arcade.blockfall.versus.series import TOP_LEVEL
from game.core.errors import BadData
from game.replay.document import field

SEEDS = 20
"""They are 1 to this."""
SOLO_PIECES = 200
MATCH_PIECES = 300
NOT_PLAYED = "·"


class Card(NamedTuple):
    """What one version of a bot scored. The figures are totals over the games alone."""

    version: str
    """A checksum of its source."""
    games: int = 0
    pieces: int = 0
    lines: int = 0
    attack: int = 0
    survived: int = 0
    wins: tuple[int, ...] = ()
    """At each level whose matches were all played."""

    @staticmethod
    def parse(data: Any) -> "Card":
        totals = {name: field(data, name, int) for name in Card._fields[1:-1]}
        wins = tuple(field(data, "wins", list))
        if not all(type(n) is int and 0 <= n < 10**9 for n in (*totals.values(), *wins)):
            raise BadData("a score is not a count")
        return Card(field(data, "version", str), wins=wins[:TOP_LEVEL], **totals)

    @property
    def level_beaten(self) -> int:
        return sum(2 * wins > SEEDS for wins in self.wins)

    def figures(self) -> dict[str, str]:
        if not self.games:
            return {}
        return {
            "Lines a game": f"{self.lines / self.games:.1f}",
            "Attack a piece": f"{self.attack / max(self.pieces, 1):.2f}",
            "Games survived": f"{self.survived} of {self.games}",
            **{f"Wins at level {n}": f"{won} of {SEEDS}" for n, won in enumerate(self.wins, 1)},
        }


def table(this: Card | None, last: Card | None) -> list[tuple[str, str, str]]:
    """A row for each figure: its name, this version's, and the last version's."""
    every = Card("", games=1, wins=(0,) * TOP_LEVEL).figures()
    now, before = (card.figures() if card else {} for card in (this, last))
    return [(name, now.get(name, NOT_PLAYED), before.get(name, NOT_PLAYED)) for name in every]


def verdict(card: Card) -> str:
    if card.level_beaten == TOP_LEVEL:
        return "It beats every level of the ladder."
    if card.level_beaten:
        return f"It beats level {card.level_beaten}, but not yet level {card.level_beaten + 1}."
    return "It does not beat level 1 yet."


class Scoring:
    def __init__(self, bot: RemoteBot, version: str, changed: Callable[[], None]) -> None:
        self.card = Card(version)
        self.level = 0
        """The rival in the game under way. 0 is none."""
        self.seed = 1
        self.ended = False
        self._bot, self._changed = bot, changed
        self._wins = 0
        self._ask()

    def progress(self) -> str:
        if self.level:
            return f"Level {self.level}: match {self.seed} of {SEEDS}, {self._wins} won so far."
        return f"Playing alone: game {self.seed} of {SEEDS}."

    def stop(self) -> None:
        self.ended = True
        self._bot.close()

    def _ask(self) -> None:
        pieces = MATCH_PIECES if self.level else SOLO_PIECES
        self._bot.play(self.seed, self.level, pieces, self._played)

    def _played(self, game: Outcome) -> None:
        card = self.card
        if self.level:
            self._wins += game.won
        else:
            self.card = card._replace(
                games=card.games + 1,
                pieces=card.pieces + game.pieces,
                lines=card.lines + game.lines,
                attack=card.attack + game.attack,
                survived=card.survived + game.survived,
            )
        self.seed += 1
        if self.seed > SEEDS:
            self._next_level()
        if not self.ended:
            self._ask()
        self._changed()

    def _next_level(self) -> None:
        if self.level:
            self.card = self.card._replace(wins=(*self.card.wins, self._wins))
        if self.card.level_beaten < self.level or self.level == TOP_LEVEL:
            self.stop()
        else:
            self.level, self.seed, self._wins = self.level + 1, 1, 0
