"""Pointer events on the well, passed to the gesture reader."""

from game.arcade.blockfall.gestures import Stroke, Touch
from game.web import dom
from game.web.view import Host


class Gestures:
    def __init__(self, well: dom.Node, host: Host) -> None:
        self.enabled = host.live
        self._well, self._host = well.element, host
        self._strokes: dict[int, Stroke] = {}
        dom.listen(self._well, "pointerdown", self._down)
        dom.listen(self._well, "pointermove", self._move)
        dom.listen(self._well, "pointerup", self._up)
        dom.listen(self._well, "pointercancel", self._lost)
        # Or the browser takes a flick for a fling, and spends the next tap on stopping it.
        dom.listen(self._well, "touchmove", self._claim, passive=False)

    def cancel(self) -> None:
        """Forget the fingers that are down: they were steering a piece that has gone."""
        self._strokes.clear()

    def _touch(self, event: dom.Js) -> Touch:
        return Touch.at_pixel(event.clientX, event.clientY, event.timeStamp)

    def _down(self, event: dom.Js) -> None:
        if self.enabled and event.button == 0:
            self._strokes[event.pointerId] = Stroke(self._touch(event))
            if event.isTrusted and event.pointerType == "mouse":  # A finger is captured already.
                self._well.setPointerCapture(event.pointerId)

    def _move(self, event: dom.Js) -> None:
        if self._strokes and (stroke := self._strokes.get(event.pointerId)):
            self._send(stroke.move(self._touch(event)), event)

    def _up(self, event: dom.Js) -> None:
        if stroke := self._strokes.pop(event.pointerId, None):
            self._send(stroke.end(self._touch(event)), event)

    def _claim(self, event: dom.Js) -> None:
        if event.cancelable:
            event.preventDefault()

    def _lost(self, event: dom.Js) -> None:
        self._strokes.pop(event.pointerId, None)

    def _send(self, controls: list[str], event: dom.Js) -> None:
        for control in controls:
            self._host.tap(control, event.timeStamp)
