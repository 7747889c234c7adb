"""What hangs in Stack's sky: the line at a player's best, and a rival's ghost tower."""

from game.arcade.stack.camera import RISE, Shot
from game.stack.engine import Stack
from game.stack.rules import RULES

GHOST_LEVELS = 30
"""How far above and below the player's top the ghost is drawn: more than any screen shows."""


def level_height(shot: Shot) -> float:
    """The pixels of one level."""
    return RISE * shot.squash * shot.unit


def height_of(shot: Shot, level: int) -> float:
    """How far down the screen the middle of a slab's top face would be, at this level."""
    return shot.top - (level - shot.level) * level_height(shot)


def ghost(rival: Stack, around: int) -> str:
    """The rival's tower from the side, as path data. x is in starting widths, and y is -level."""
    bars = []
    for level in range(max(0, around - GHOST_LEVELS), min(rival.score, around + GHOST_LEVELS) + 1):
        slab = rival.slab(level)
        width = min(1, (slab.x.width + slab.z.width) / 2 / RULES.width)
        bars.append(f"M{-width / 2:.2f} {-level}h{width:.2f}v.85h{-width:.2f}z")
    return "".join(bars)
