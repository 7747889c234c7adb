"""The board editor on the page: pointers and keys in, and the palette."""

from typing import TYPE_CHECKING

from game.arcade.blockfall.practice.editor import Editor
from game.blockfall.pieces import KINDS
from game.blockfall.well import EMPTY, GARBAGE
from game.web import dom

if TYPE_CHECKING:
    from game.web.blockfall.practice.screen import PracticeScreen

BRUSHES = {GARBAGE: "Grey", **{kind: f"The colour of {kind}" for kind in KINDS}, EMPTY: "Eraser"}
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
PAINT_KEY = "Space"
AS_A_CONTROL = {
    "tabindex": "0",
    "role": "application",
    "aria-label": "The board. The arrows move, and Space paints.",
}


class Easel:
    def __init__(self, screen: "PracticeScreen", panel: dom.Fragment) -> None:
        self.active = False
        self._screen, self._panel = screen, panel
        self._board = screen.view.board
        self._editor = Editor()
        self._pointer: int | None = None
        self._brushes = {mark: _brush(mark, name) for mark, name in BRUSHES.items()}
        panel["brushes"].fill(*self._brushes.values())
        self.choose(self._editor.brush)
        self._well = screen.view.root["well"]
        dom.listen(self._well.element, "pointerdown", self._down)
        dom.listen(self._well.element, "pointermove", self._move)
        dom.listen(dom.document, "pointerup", self._up)
        dom.listen(dom.document, "pointercancel", self._up)

    def activate(self, active: bool) -> None:
        if not active and dom.document.activeElement.matches(".well, .palette *"):
            self._screen.app.router.focus()
        self.active = active
        self.lift()
        for name, value in AS_A_CONTROL.items():
            self._well.attr(name, active and value)
        self._screen.view.gestures.enabled = not active
        self._screen.root.attr("data-editing", active)
        self._panel["edit"].aria("pressed", active)
        self._panel["palette"].show(active)
        self._panel["note"].show(not active)
        self._board.outline(())

    def choose(self, brush: str) -> None:
        self._editor.brush = brush
        for mark, button in self._brushes.items():
            button.aria("pressed", mark == brush)

    def key(self, code: str, repeat: bool, stamp: float) -> bool:
        editor, sandbox = self._editor, self._screen.sandbox
        if code in ARROWS:
            editor.step(sandbox, *ARROWS[code])
        elif code != PAINT_KEY:
            return False
        elif not repeat:
            editor.down(sandbox, editor.cursor)
        self._well.element.focus()  # Or Space would press the brush that was just chosen.
        self._screen.sync(stamp)
        self._board.outline((editor.cursor,))
        x, y = editor.cursor
        state = "empty" if sandbox.mark_at(x, y) == EMPTY else "filled"
        self._screen.say(f"Column {x + 1}, row {y + 1}: {state}")
        return True

    def release(self, source: str) -> None:
        if source == PAINT_KEY:
            self.lift()

    def lift(self) -> None:
        self._pointer = None
        self._editor.up(self._screen.sandbox)

    def _down(self, event: dom.Js) -> None:
        if self.active and event.button == 0 and (cell := self._board.cell_at(event)):
            self._pointer = event.pointerId
            self._board.outline(())
            self._editor.down(self._screen.sandbox, cell)
            self._screen.sync(event.timeStamp)

    def _move(self, event: dom.Js) -> None:
        if self.active and event.pointerId == self._pointer and (at := self._board.cell_at(event)):
            self._editor.drag(self._screen.sandbox, at)
            self._screen.sync(event.timeStamp)

    def _up(self, event: dom.Js) -> None:
        if self.active and event.pointerId == self._pointer:
            self.lift()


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
