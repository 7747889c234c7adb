"""A hint: the coach's placement, why, and the presses that are still needed to get there."""

from collections.abc import Generator
from typing import NamedTuple

from game.arcade.blockfall.finesse import HOLD, Press, presses
from game.blockfall.coach.player import keys_for
from game.blockfall.coach.reasons import why
from game.blockfall.coach.search import Move, Situation, think
from game.blockfall.engine import Blockfall


class Hint(NamedTuple):
    move: Move
    reason: str
    """A sentence."""


def sentence(predicate: str) -> str:
    return f"{predicate[:1].upper()}{predicate[1:]}."


def find(game: Blockfall, previews: int) -> Generator[None, None, Hint]:
    """The coach sees no more previews than the player has chosen to."""
    now = Situation.of(game)._replace(next=game.next[:previews])
    move, *then = (yield from think(now)).line
    return Hint(move, sentence(why(now, move, then)))


def way(game: Blockfall, move: Move) -> list[Press] | None:
    """From where the piece is now. None if the player has left the move out of reach."""
    move = move._replace(hold=move.hold and game.can_hold)
    keys = keys_for(game, move)
    return None if keys is None else [HOLD] * move.hold + presses(keys)
