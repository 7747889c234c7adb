"""Write a Blockfall bot, play it, and keep the game.

>>> def choose(view):
...     return min(view.moves, key=lambda move: 8 * move.holes + move.bumpiness + move.height)
>>> run = play_game(choose, seed=7, pieces=100)
>>> run.pieces, run.over
(100, False)
"""

from game.blockfall.bots import Board, BotError, Choose, Move, View, bot_seed, load, seeded
from game.bots.run import Run, play_game

__all__ = [
    "Board",
    "BotError",
    "Choose",
    "Move",
    "Run",
    "View",
    "bot_seed",
    "load",
    "play_game",
    "seeded",
]
