"""Stack's colours. Hue turns in OKLCH, where every hue of one lightness looks equally light."""

from math import cos, radians, sin
from typing import NamedTuple, TypeAlias

from game.core.random import Random
from game.stack.rules import LOOK

Colour: TypeAlias = tuple[float, float, float]
"""sRGB, from 0 to 1."""


class Tint(NamedTuple):
    lightness: float
    chroma: float
    turn: float = 0
    """Degrees from the hue of the level."""
    swing: float | None = None
    """If given, the hue only sways this far about `turn`: dark yellows and greens are muddy."""


SLABS = (Tint(0.812, 0.125), Tint(0.828, 0.125))
"""Levels take these in turn, so that each can be told from the next."""
SKIES = {
    False: (Tint(0.87, 0.06, 115), Tint(0.955, 0.035, 35)),
    True: (Tint(0.18, 0.045, 272, swing=20), Tint(0.4, 0.085, 282, swing=58)),
}
"""The top and bottom of the sky, by whether the theme is dark."""

_YELLOW = radians(102)

# Björn Ottosson's OKLab: from (a, b) to cone responses, and from those cubed to linear sRGB.
_CONES = ((0.396338, 0.215804), (-0.105561, -0.063854), (-0.089484, -1.291486))
_PRIMARIES = (
    (4.076742, -3.307712, 0.230970),
    (-1.268438, 2.609757, -0.341319),
    (-0.004196, -0.703419, 1.707615),
)


def _encode(linear: float) -> float:
    return max(0, 12.92 * linear) if linear < 0.0031308 else min(1, 1.055 * linear**0.41667 - 0.055)


def _colour(tint: Tint, hue: float) -> Colour:
    angle = radians(tint.turn + (hue if tint.swing is None else tint.swing * sin(radians(hue))))
    a, b = tint.chroma * cos(angle), tint.chroma * sin(angle)
    # Yellow is the exception: at the lightness of the others it turns to mustard.
    lightness = tint.lightness + 0.42 * (1 - tint.lightness) * max(0, cos(angle - _YELLOW)) ** 3
    long, medium, short = ((lightness + by_a * a + by_b * b) ** 3 for by_a, by_b in _CONES)
    red, green, blue = (_encode(i * long + j * medium + k * short) for i, j, k in _PRIMARIES)
    return red, green, blue


def css(colour: Colour, shade: float = 1) -> str:
    return "#" + "".join(f"{round(255 * shade * part):02x}" for part in colour)


class Palette:
    def __init__(self, seed: int) -> None:
        self._start = Random(seed).below(360)

    def hue(self, level: float) -> float:
        return (self._start + LOOK.hue_step * level) % 360

    def slab(self, level: int) -> Colour:
        return _colour(SLABS[level % 2], self.hue(level))

    def sky(self, level: float, dark: bool) -> tuple[Colour, Colour]:
        top, bottom = SKIES[dark]
        return _colour(top, self.hue(level)), _colour(bottom, self.hue(level))
