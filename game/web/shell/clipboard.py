"""Copy what a text field holds, or else leave it selected."""

from collections.abc import Callable

from game.web import dom


def copy(field: dom.Js, noun: str, tell: Callable[[str], None]) -> None:
    def by_hand(_error: Exception | None = None) -> None:
        field.select()
        tell(f"The {noun} is selected, ready for you to copy.")

    # There is no clipboard on plain HTTP, and a frame may be refused it.
    if clipboard := getattr(dom.window.navigator, "clipboard", None):
        copied = clipboard.writeText(field.value)
        dom.when(copied, lambda _: tell(f"{noun.capitalize()} copied."), by_hand)
    else:
        by_hand()
