"""The part of the Position dialog that gives the position a goal, and makes a puzzle's link."""

from game.arcade.blockfall.practice.flow import Practice
from game.arcade.blockfall.training import sharing, words
from game.core.errors import BadData
from game.web import dom
from game.web.shell import clipboard
from game.web.tasks import Slicer


class Maker(dom.Fragment):
    def __init__(self, practice: Practice) -> None:
        super().__init__("blockfall/practice/maker")
        self._practice, self._checker = practice, Slicer()
        goals = [dom.make("option", title, value=name) for name, title in words.OFFERED.items()]
        self["goal"].fill(*goals)
        self["pieces"].attr("max", sharing.MOST_PIECES)
        dom.listen(self.element, "submit", self._make)
        dom.listen(self.element, "input", lambda _: self.clear())

    def clear(self) -> None:
        self._checker.cancel()
        self["made"].show(False)
        self["verdict"].text("")

    def _make(self, event: dom.Js) -> None:
        event.preventDefault()
        goal, pieces = self["goal"].element.value, int(self["pieces"].element.valueAsNumber)
        try:
            puzzle = sharing.exercise(self._practice.sandbox.scene, goal, pieces)
        except BadData as error:
            self["verdict"].text(f"This makes no puzzle: {error}.")
            return
        self["link"].element.value = dom.page_url(puzzle.address)
        self["try"].attr("href", puzzle.address)
        self["made"].show(True)
        self["verdict"].text("Checking that it can be solved…")
        self._checker.start(sharing.verdict(puzzle), self["verdict"].text)

    def copy(self) -> None:
        clipboard.copy(self["link"].element, "link", self["verdict"].text)
