"""A bot is a function, `choose(view)`, that returns one of `view.moves`.

This package is what a bot needs, and can run apart from any game: in a worker or another process.
`game.bots` plays whole games with it.
"""

from game.blockfall.bots.board import Board
from game.blockfall.bots.errors import BotError
from game.blockfall.bots.loading import Choose, bot_seed, load, seeded
from game.blockfall.bots.move import Move
from game.blockfall.bots.view import View

__all__ = ["Board", "BotError", "Choose", "Move", "View", "bot_seed", "load", "seeded"]
