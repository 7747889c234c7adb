"""The board editor on the page: pointers in, and the palette."""

from game.arcade.blockfall.practice.flow import Practice
from game.blockfall.pieces import KINDS
from game.blockfall.well import EMPTY, GARBAGE
from game.web import dom
from game.web.blockfall.view import BlockfallView

BRUSHES = {GARBAGE: "Grey", **{kind: f"The colour of {kind}" for kind in KINDS}, EMPTY: "Eraser"}
AS_A_CONTROL = {
    "tabindex": "0",
    "role": "application",
    "aria-label": "The board. The arrows move, and Space paints.",
}


class Easel:
    def __init__(self, practice: Practice, view: BlockfallView, panel: dom.Fragment) -> None:
        self._practice, self._view, self._panel = practice, view, panel
        self._pointer: int | None = None
        self._active = False
        self._cursor_moves = 0
        self._brushes = {mark: _brush(mark, name) for mark, name in BRUSHES.items()}
        panel["brushes"].fill(*self._brushes.values())
        self._well = view.root["well"]
        dom.listen(self._well.element, "pointerdown", self._down)
        dom.listen(self._well.element, "pointermove", self._move)
        dom.listen(dom.document, "pointerup", self._up)
        dom.listen(dom.document, "pointercancel", self._up)

    def draw(self) -> None:
        practice, active = self._practice, self._practice.editing
        if self._active and not active and dom.document.activeElement.matches(".well, .palette *"):
            self._view.app.router.focus()
        self._active = active
        for name, value in AS_A_CONTROL.items():
            self._well.attr(name, active and value)
        if practice.cursor_moves > self._cursor_moves:
            self._well.element.focus()  # Or Space would press the brush that was just chosen.
        self._cursor_moves = practice.cursor_moves
        self._view.gestures.enabled = not active
        self._panel["edit"].aria("pressed", active)
        self._panel["palette"].show(active)
        self._panel["note"].show(not active)
        for mark, button in self._brushes.items():
            button.aria("pressed", mark == practice.editor.brush)

    def _down(self, event: dom.Js) -> None:
        if self._active and event.button == 0 and (cell := self._view.board.cell_at(event)):
            self._pointer = event.pointerId
            self._practice.stroke(cell, event.timeStamp, first=True)

    def _move(self, event: dom.Js) -> None:
        drawing = self._active and event.pointerId == self._pointer
        if drawing and (cell := self._view.board.cell_at(event)):
            self._practice.stroke(cell, event.timeStamp, first=False)

    def _up(self, event: dom.Js) -> None:
        if self._pointer is not None and event.pointerId == self._pointer:
            self._pointer = None
            self._practice.lift()


def _brush(mark: str, name: str) -> dom.Node:
    return dom.make(
        "button", "", _swatch(mark), data_do="brush", data_value=mark, aria_label=name, title=name
    )


def _swatch(mark: str) -> dom.Node:
    if mark == EMPTY:
        return dom.Fragment("blockfall/practice/eraser")
    if mark == GARBAGE:
        return dom.make("span", data_kind="garbage")
    return dom.make("span", mark, data_kind=mark)
