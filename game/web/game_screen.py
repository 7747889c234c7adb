"""The base of every screen that shows a game's view."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from game.core.engine import Engine, Event
from game.registry import GAMES
from game.replay.model import Replay
from game.web import dom
from game.web.screen import Screen
from game.web.view import View

if TYPE_CHECKING:
    from game.web.app import App


class GameScreen(Screen):
    live = False

    def __init__(self, app: "App", game: str | None = None) -> None:
        super().__init__(app)
        assert game
        self.game = game
        self.title = GAMES[game].title
        self.scores = dom.Fragment("play/scores")
        self._feedback = dom.make("p", class_="feedback", role="status", data_testid="feedback")
        self.view: View[Any] = import_module(f"game.web.{game}.view").VIEW(self, game)
        self.view.root.put("scores", self.scores)
        self.view.root.put("feedback", self._feedback)
        self.root = dom.make("div", "", self.view.root, class_="game", data_live=self.live)
        self._showing = False

    def say(self, text: str) -> None:
        self._feedback.text(text)
        self._feedback.pulse()

    def tap(self, control: str, stamp: float) -> None:
        self.press("tap", control, stamp)
        self.release("tap", stamp)

    def played(self) -> Replay | None:
        return None

    def show(self, engine: Engine) -> None:
        self._feedback.text("")
        self._showing = True
        self.view.show(engine)
        self.app.wake()

    def react(self, events: Sequence[Event]) -> None:
        if events:
            self.view.react(events)

    def draw(self, time: int, stamp: float) -> bool:
        score = self.view.engine.score
        self.scores["score"].text(f"{score:,}")
        self.scores["score"].attr("data-value", score)
        return self.view.draw(time, stamp)

    def refresh(self) -> None:
        if self._showing:
            self.view.refresh()
            self.app.wake()
