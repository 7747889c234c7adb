"""What a pad's inputs are called. Faces go by position, since makers print different letters."""

from game.arcade.controls import STANDARD

_BUTTONS = (
    *("Face ↓", "Face →", "Face ←", "Face ↑", "L1", "R1", "L2", "R2", "Select", "Start"),
    *("L3", "R3", "Pad ↑", "Pad ↓", "Pad ←", "Pad →", "Home"),
)
_STANDARD = {f"b{button}": label for button, label in enumerate(_BUTTONS)} | {
    "a0-": "Stick ←",
    "a0+": "Stick →",
    "a1-": "Stick ↑",
    "a1+": "Stick ↓",
    "a2-": "R stick ←",
    "a2+": "R stick →",
    "a3-": "R stick ↑",
    "a3+": "R stick ↓",
}
_HAT = {"hat-up": "Pad ↑", "hat-down": "Pad ↓", "hat-left": "Pad ←", "hat-right": "Pad →"}


def pad_label(name: str, layout: str) -> str:
    if label := (_STANDARD if layout == STANDARD else _HAT).get(name):
        return label
    return f"{'Button' if name.startswith('b') else 'Axis'} {name[1:]}"
