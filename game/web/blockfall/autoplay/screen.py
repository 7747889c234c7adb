"""Watch the coach: it plays Practice one action at a time, at a person's pace.

There is no gravity, so the game moves only when the timer fires, and stopping that is a pause.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from game.arcade.blockfall.controls import PREVIEWS
from game.arcade.blockfall.practice import hints, links
from game.arcade.blockfall.practice.hints import Hint
from game.arcade.blockfall.practice.sandbox import diagram_of
from game.arcade.replay.viewer import next_speed
from game.arcade.routes import Route
from game.blockfall.coach.player import steps
from game.blockfall.engine import Blockfall
from game.web import dom
from game.web.blockfall.view import BlockfallView
from game.web.replay.base import WatchedScreen
from game.web.tasks import Slicer, Timer

if TYPE_CHECKING:
    from game.web.app import App

LOOK_MS, TURN_MS, SLIDE_MS, LOWER_MS, DROP_MS = 650, 170, 70, 25, 220
"""The wait after showing a plan, after each kind of action, and after the drop."""
WAITS = {"left": SLIDE_MS, "right": SLIDE_MS, "soft_drop": LOWER_MS, "hard_drop": DROP_MS}
SPEEDS = (0.5, 1, 2, 4)


class AutoplayScreen(WatchedScreen):
    help = "blockfall/autoplay/help"
    bar_template = "blockfall/autoplay/bar"
    view: BlockfallView
    _engine: Blockfall

    def __init__(self, app: "App", game: str | None = None) -> None:
        super().__init__(app, game)
        self.title = "The coach"
        self._timer, self._thinker = Timer(self._step), Slicer()
        self._actions: Iterator[str] | None = None
        self._playing = False
        self._speed = 1.0

    def check(self, route: Route) -> None:
        links.seed_of(route.options, 0)

    def open(self, route: Route) -> None:
        self._new_game(links.seed_of(route.options, dom.new_seed()))
        self._set_playing(True)

    def _new_game(self, seed: int) -> None:
        self._engine = Blockfall(seed, {"mode": "practice", "gravity": False})
        self._actions = None
        self.view.board.outline(())
        self.show(self._engine)

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self.app.wake()
        self.freeze(0)
        self.thaw(0)

    def _step(self) -> None:
        if self._engine.over:
            self._new_game(dom.new_seed())
        if self._actions is None:
            self._thinker.start(hints.find(self._engine, self.app.settings[PREVIEWS]), self._plan)
            return
        action = next(self._actions, "hard_drop")
        if action == "hard_drop":
            self._actions = None
            self.view.board.outline(())
        self.react(self._engine.apply(action))
        self.app.wake()
        self._wait(WAITS.get(action, TURN_MS))

    def _plan(self, hint: Hint) -> None:
        self._actions = steps(self._engine, hint.move)
        self.view.board.outline(hint.move.piece.cells)
        self.bar["reason"].text(hint.reason)
        self._wait(LOOK_MS)

    def _wait(self, ms: int) -> None:
        self._timer.start(ms / self._speed)

    def frame(self, stamp: float) -> bool:
        self.show_transport(self._playing, self._speed)
        return self.draw(0, stamp)

    def do_play(self, _value: str, _stamp: float) -> None:
        self._set_playing(not self._playing)

    def do_speed(self, change: str, _stamp: float) -> None:
        self._speed = next_speed(self._speed, change, SPEEDS)
        self.app.wake()

    def do_take_over(self, _value: str, _stamp: float) -> None:
        self.app.router.go(links.link(diagram_of(self._engine), self._engine.seed))

    def suspend(self, stamp: float) -> None:
        self._set_playing(False)

    def freeze(self, stamp: float) -> None:
        self._timer.cancel()
        self._thinker.cancel()

    def thaw(self, stamp: float) -> None:
        if self._playing:
            self._wait(DROP_MS)

    def close(self) -> None:
        self._set_playing(False)

    def snapshot(self) -> dict[str, Any]:
        return self._engine.snapshot()


SCREEN = AutoplayScreen
