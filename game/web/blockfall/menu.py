"""The choice of mode, on the overlay. Every choice is an address, so Back and bookmarks work."""

from game.arcade.routes import link
from game.blockfall.modes import DEFAULTS, MODES, TOP_START_LEVEL
from game.core.engine import Options
from game.web import dom
from game.web.tasks import soon


class Menu(dom.Fragment):
    def __init__(self) -> None:
        super().__init__("blockfall/menu")
        self._links = {
            name: dom.make("a", name.capitalize(), href=link("blockfall", mode=name))
            for name, mode in MODES.items()
            if mode.ranked
        }
        self["modes"].fill(*self._links.values())
        self["level"].attr("max", TOP_START_LEVEL)
        self._options = DEFAULTS
        self._in_use: dom.Node | None = None

    def mark(self, options: Options) -> None:
        self._options = options
        for name, node in self._links.items():
            node.aria("current", name == options["mode"])
        self["marathon"].show(options["mode"] == "marathon")
        self["level"].element.value = options["level"]
        self["level-text"].text(str(options["level"]))
        self["endless"].element.checked = options["endless"]
        if control := self._in_use:
            # Following an address moves the focus, and arrow keys are still working the slider.
            self._in_use = None
            soon(control.element.focus)

    def choose(self, option: str, value: int | bool) -> None:
        self._in_use = self[option]
        extras = {name: self._options[name] for name in MODES["marathon"].extras} | {option: value}
        chosen = {name: value for name, value in extras.items() if value != DEFAULTS[name]}
        dom.window.location.replace(link("blockfall", mode="marathon", **chosen))
