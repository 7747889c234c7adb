"""What a player can press, and the keys that press it.

A key is a `KeyboardEvent.code`: a position, which Caps Lock, Shift and layouts leave alone.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.arcade.settings import Setting, Settings

SLOTS = 2
"""Keys a control can have."""
DOUBLE_PRESS_MS = 500
RESERVED = ("Escape", "Tab", "MetaLeft", "MetaRight", "AltLeft", "AltRight", "")
"""Keys that the boss screen, the browser or the system needs."""

_LABELS = {
    "ArrowLeft": "←",
    "ArrowRight": "→",
    "ArrowUp": "↑",
    "ArrowDown": "↓",
    "ShiftLeft": "Left Shift",
    "ShiftRight": "Right Shift",
    "ControlLeft": "Left Ctrl",
    "ControlRight": "Right Ctrl",
}


class Control(NamedTuple):
    """`name` is what a button's `data-press` holds.

    With a `press`, the control applies that engine action, and `release` when let go. Without
    one it is a command of the screen's, such as "pause", which calls its `do_pause`.
    """

    name: str
    label: str
    keys: tuple[str, ...] = ()
    press: str | None = None
    release: str | None = None
    buttons: tuple[int, ...] = ()
    """Gamepad buttons, in the standard mapping. The left stick counts as the pad (12 to 15)."""


PAUSE = Control("pause", "Pause", ("KeyP",), buttons=(9,))
RESTART = Control("restart", "Restart", ("KeyR",), buttons=(8,))


class KeyMap:
    """One game's controls, under the player's own bindings. A key has one control at most."""

    def __init__(self, game: str, controls: Sequence[Control], settings: Settings) -> None:
        self.controls = {control.name: control for control in controls}
        self._settings = settings
        self._bindings = {
            c.name: Setting(f"keys.{game}.{c.name}", c.label, " ".join(c.keys)) for c in controls
        }

    def keys(self, name: str) -> list[str]:
        """A key bound on a screen with fewer controls may be another's too. The first keeps it."""
        return [key for key in self._bound(name) if self.for_key(key) is self.controls[name]]

    def _bound(self, name: str) -> list[str]:
        return str(self._settings[self._bindings[name]]).split()

    def for_key(self, key: str) -> Control | None:
        return next((c for name, c in self.controls.items() if key in self._bound(name)), None)

    def for_button(self, button: int) -> Control | None:
        return next((c for c in self.controls.values() if button in c.buttons), None)

    def bind(self, name: str, slot: int, key: str | None) -> None:
        """Put `key` in one of a control's slots, taking it from wherever it was. None clears."""
        for other, binding in self._bindings.items():
            keys: list[str | None] = [None if k == key else k for k in self.keys(other)]
            if other == name:
                keys[slot : slot + 1] = [key]
            if (bound := " ".join(filter(None, keys))) != self._settings[binding]:
                self._settings[binding] = bound

    def reset(self) -> None:
        for binding in self._bindings.values():
            self._settings[binding] = binding.default


def key_label(key: str, layout: Mapping[str, str]) -> str:
    """What is printed on the key: from the player's layout where the browser tells it."""
    if label := layout.get(key, "").strip():
        return label.upper() if len(label.upper()) == 1 else label
    plain = key.removeprefix("Key").removeprefix("Digit").replace("Numpad", "Num ")
    return _LABELS.get(key, plain)


def pad_buttons(pressed: Sequence[bool], stick_x: float, stick_y: float) -> set[int]:
    """The buttons that are down. The stick never counts as up, where a slip would hard-drop."""
    stick = {13: stick_y > 0.6, 14: stick_x < -0.5, 15: stick_x > 0.5}
    return {button for button, down in [*enumerate(pressed), *stick.items()] if down}


class DoublePress:
    """Spots the second of two quick presses. A third starts a new pair."""

    def __init__(self) -> None:
        self._first: float | None = None

    def press(self, stamp: float) -> bool:
        second = self._first is not None and stamp - self._first <= DOUBLE_PRESS_MS
        self._first = None if second else stamp
        return second
