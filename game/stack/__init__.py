"""Stack: one tap a slab, judged at the instant of the tap."""

from game.stack.engine import Stack as Game

__all__ = ["Game"]
