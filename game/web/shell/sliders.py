"""A finger that lands on a slider may only mean to scroll, yet browsers move the slider at once.

So every slider's changes are held back until the finger has gone sideways, or lifted as a tap.
"""

from game.web import dom
from game.web.dom import Js

SIDEWAYS_PX = 8


class SliderGuard:
    def __init__(self) -> None:
        self._slider: Js = None
        self._start = 0.0, 0.0
        self._value = ""
        self._wanted: str | None = None
        self._scrolling = False
        self._on_move = dom.function(self._move)
        dom.listen(dom.document, "pointerdown", self._down, capture=True)
        dom.listen(dom.document, "input", self._hold_back, capture=True)
        dom.listen(dom.document, "pointerup", lambda _: self._let_through())
        dom.listen(dom.document, "pointercancel", self._scrolled)
        for kind in ("touchend", "touchcancel"):
            dom.listen(dom.document, kind, self._lifted, passive=True)

    def _down(self, event: Js) -> None:
        target, self._slider = event.target, None
        if event.pointerType == "touch" and getattr(target, "type", "") == "range":
            self._slider, self._start = target, (event.clientX, event.clientY)
            self._value, self._wanted, self._scrolling = target.value, None, False
            target.addEventListener("pointermove", self._on_move)

    def _hold_back(self, event: Js) -> None:
        if self._slider is not None and event.target == self._slider:
            event.stopPropagation()
            self._wanted, self._slider.value = self._slider.value, self._value

    def _move(self, event: Js) -> None:
        across, down = abs(event.clientX - self._start[0]), abs(event.clientY - self._start[1])
        if across > max(down, SIDEWAYS_PX):
            self._let_through()

    def _let_through(self) -> None:
        if self._slider is None or self._scrolling:
            return
        slider, self._slider = self._slider, None
        if self._wanted is not None:
            slider.value = self._wanted
            slider.dispatchEvent(dom.window.Event.new("input", dom.plain({"bubbles": True})))

    def _scrolled(self, _event: Js) -> None:
        self._scrolling = True

    def _lifted(self, _event: Js) -> None:
        self._slider = None
