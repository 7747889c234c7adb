"""Where release 0.1's guide had a new game's view find its controls. Such views still import it."""

from game.arcade.play.controls import PAUSE, RESTART, Control

__all__ = ["PAUSE", "RESTART", "Control"]
