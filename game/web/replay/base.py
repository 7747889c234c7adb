"""The base of every screen that is only watched: a view above a bar with play and speed."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from game.web import dom
from game.web.game_screen import GameScreen

if TYPE_CHECKING:
    from game.web.app import App


class WatchedScreen(GameScreen):
    bar_template: ClassVar[str]
    keys: ClassVar[Mapping[str, tuple[str, str]]] = {
        "Space": ("play", ""),
        "KeyP": ("play", ""),
        "ArrowUp": ("speed", "faster"),
        "ArrowDown": ("speed", "slower"),
    }
    """For each key, the `do_` method that it calls and the value that it passes."""

    def __init__(self, app: "App", game: str | None = None) -> None:
        super().__init__(app, game)
        self.view.root.attr("data-phase", "watching")
        self.bar = dom.Fragment(self.bar_template)
        self.root.element.append(self.bar.element)

    def show_transport(self, playing: bool, speed: float) -> None:
        self.bar["play"].attr("data-paused", not playing)
        self.bar["play"].attr("aria-label", "Pause" if playing else "Play")
        self.bar["speed"].text(f"{speed:g}\N{MULTIPLICATION SIGN}")

    def key(self, code: str, repeat: bool, stamp: float) -> bool:
        if code not in self.keys:
            return False
        command, value = self.keys[code]
        if not repeat or command == "step":
            getattr(self, f"do_{command}")(value, stamp)
        return True
