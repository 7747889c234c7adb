"""The labels on the player's own keys, where the browser tells them."""

from collections.abc import Callable

from game.web import dom

labels: dict[str, str] = {}


def learn(then: Callable[[], None]) -> None:
    """Fill `labels` and call `then`, if there is anything to learn. Only Chromium knows layouts."""

    def learned(layout: dom.Js) -> None:
        labels.update(dom.window.Object.fromEntries(layout).to_py())
        then()

    keyboard = getattr(dom.window.navigator, "keyboard", None)
    if not labels and hasattr(keyboard, "getLayoutMap"):
        dom.when(keyboard.getLayoutMap(), learned, lambda _: None)  # type: ignore[union-attr]
