"""The labels on the player's own keys, where the browser tells them."""

from collections.abc import Callable

from game.arcade.controls import key_label
from game.web import dom

_layout: dict[str, str] = {}


def label(key: str) -> str:
    return key_label(key, _layout)


def learn(then: Callable[[], None]) -> None:
    """Ask for the layout, and call `then` if that was news. Only Chromium tells it."""

    def learned(layout: dom.Js) -> None:
        _layout.update(dom.window.Object.fromEntries(layout).to_py())
        then()

    keyboard = getattr(dom.window.navigator, "keyboard", None)
    if not _layout and hasattr(keyboard, "getLayoutMap"):
        dom.when(keyboard.getLayoutMap(), learned, lambda _: None)  # type: ignore[union-attr]
