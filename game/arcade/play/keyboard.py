"""Whose a key press is: the browser's, the focused control's or the game's.

A key is a `KeyboardEvent.code`.
"""

ENTER = ("Enter", "NumpadEnter")
_ACTIVATE = {"Space", *ENTER}
_VERTICAL = {"ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown"}
SCROLL = {"Space", *_VERTICAL}
_SLIDE = {"ArrowLeft", "ArrowRight", *_VERTICAL}
_OWN_KEYS = {"checkbox": {"Space"}, "radio": {"Space", *_SLIDE}, "range": _SLIDE}
_CONTROL = {"ControlLeft", "ControlRight"}


def focus_keeps(key: str, input_type: str | None) -> bool:
    """Whether a focused input of this type needs the key. None is a button or a link."""
    if input_type is None:
        return key in _ACTIVATE
    return input_type not in _OWN_KEYS or key in _OWN_KEYS[input_type]  # Text fields keep all.


class Keyboard:
    """The keys that the game has taken and that are still down."""

    def __init__(self) -> None:
        self._down: set[str] = set()

    def is_shortcut(self, key: str, *, ctrl: bool, alt: bool, meta: bool) -> bool:
        """A Ctrl key that is bound to a control is a key like any other, and starts no shortcut.

        Reload is the exception: taken for Restart, it would throw away a run that it should keep.
        """
        return meta or alt or (ctrl and (key == "KeyR" or _CONTROL.isdisjoint({key, *self._down})))

    def take(self, key: str) -> None:
        self._down.add(key)

    def lift(self, key: str) -> None:
        self._down.discard(key)

    def lift_all(self) -> list[str]:
        """For when their releases will never be reported. Returns the keys that were down."""
        down, self._down = self._down, set()
        return sorted(down)
