"""Tower Stack: a calm puzzle in whole numbers."""

from game.tower.engine import Tower as Game

__all__ = ["Game"]
