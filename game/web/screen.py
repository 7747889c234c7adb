"""What the router and the listeners expect of a screen."""

from typing import TYPE_CHECKING, Any

from game.arcade.routes import Route
from game.web import dom

if TYPE_CHECKING:
    from game.web.app import App


class Screen:
    """A screen's module names its class `SCREEN`. It is built once, and opened many times.

    A click on `data-do="x" data-value="v"` calls `do_x(value, stamp)`, and so does an `input`
    event on a form control with `data-input="x"`, with the control's value.
    """

    title = "Stackade"
    help = ""
    """The template of this screen's own part of Help, if it has one."""
    root: dom.Node

    def __init__(self, app: "App", game: str | None = None) -> None:
        self.app = app

    def check(self, route: Route) -> None:
        """Raise BadData if the route cannot be opened. The last screen is then left as it is."""

    def open(self, route: Route) -> None:
        """`root` has just been put on the page."""

    def close(self) -> None:
        """Another route is about to open."""

    def frame(self, stamp: float) -> bool:
        """Draw, after `app.wake()`. Return whether anything is still moving."""
        return False

    def refresh(self) -> None:
        """A setting, the theme or the saved data has changed."""

    def suspend(self, stamp: float) -> None:
        """The player's attention has gone: to a dialog, another window or another tab."""

    def freeze(self, stamp: float) -> None:
        """The boss screen has come up. Nothing may move until `thaw`."""

    def thaw(self, stamp: float) -> None:
        """The boss screen has gone."""

    def key(self, code: str, repeat: bool, stamp: float) -> bool:
        """A key went down. Return whether it is this screen's, which stops the page scrolling."""
        return False

    def press(self, source: str, control: str, stamp: float) -> None:
        """A pointer went down on `data-press="<control>"`."""

    def button(self, source: str, button: int, stamp: float) -> None:
        """A gamepad button went down."""

    def release(self, source: str, stamp: float) -> None:
        """The key, pointer or gamepad button that `source` names has come up."""

    def snapshot(self) -> dict[str, Any] | None:
        return None
