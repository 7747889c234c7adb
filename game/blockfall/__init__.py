"""Blockfall: falling blocks, with SRS turns, a 7-bag, hold and several modes."""

from game.blockfall.engine import Blockfall as Game

__all__ = ["Game"]
