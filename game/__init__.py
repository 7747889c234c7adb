"""Stackade's engines. They need nothing but Python, and run unchanged in the browser.

>>> tower = new_game("tower")
>>> _ = tower.advance(1800)
>>> _ = tower.apply("drop")
>>> tower.score
200
"""

from game.core.engine import Engine
from game.core.errors import BadData
from game.registry import new_game

__all__ = ["BadData", "Engine", "new_game"]
