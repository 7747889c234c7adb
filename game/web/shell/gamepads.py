"""Gamepads have no button events, so they are polled, but only while one is connected."""

from game.arcade.play.controls import pad_buttons
from game.web import dom
from game.web.app import App
from game.web.tasks import Timer

POLL_MS = 8


class Gamepads:
    def __init__(self, app: App) -> None:
        self._app = app
        self._timer = Timer(self._poll)
        self._down: set[int] = set()
        dom.listen(dom.window, "gamepadconnected", lambda _: self._poll())

    def _poll(self) -> None:
        pads = [pad for pad in dom.window.navigator.getGamepads() if dom.maybe(pad)]
        down: set[int] = set()
        for pad in pads:
            if pad.mapping == "standard":
                down |= pad_buttons([b.pressed for b in pad.buttons], pad.axes[0], pad.axes[1])
        before, self._down = self._down, down
        if pads:
            self._timer.start(POLL_MS)
        if down == before:
            return
        app, stamp = self._app, dom.stamp()
        for button in sorted(before - down):
            app.screen.flow.release(f"pad {button}", stamp)
        if not app.covered:
            for button in sorted(down - before):
                app.screen.flow.button(f"pad {button}", button, stamp)
