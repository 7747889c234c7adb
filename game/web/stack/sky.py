"""The line at the player's best, and the rival's ghost tower. Both move with the camera."""

from game.arcade.stack import sky
from game.arcade.stack.camera import Shot
from game.stack.engine import Stack
from game.web import dom

GHOST_WIDTH = 34
"""In pixels, for a slab of the starting width."""
NAME_GAP = 6


class SkyMarks:
    def __init__(self, root: dom.Fragment) -> None:
        self.best = 0
        self.rival: Stack | None = None
        self._root = root
        self._drawn: object = None

    def draw(self, shot: Shot, score: int, screen_height: float) -> None:
        root, rival = self._root, self.rival
        if (now := (shot, score, self.best, rival and rival.score)) == self._drawn:
            return
        self._drawn = now
        line = sky.height_of(shot, self.best)
        in_view = self.best and 0 < line < screen_height
        root["best-line"].show(in_view)
        if in_view:
            root["best-line"].style("transform", f"translateY({line:.1f}px)")
            root["best-line"].attr("data-best", self.best)
            root["best-line"].attr("data-passed", score > self.best)
        root["ghost"].show(rival)
        if rival:
            ground, level = sky.height_of(shot, 0), sky.level_height(shot)
            root["ghost-name"].attr("y", round(sky.height_of(shot, rival.score)) - NAME_GAP)
            root["ghost-slabs"].attr("d", sky.ghost(rival, score))
            root["ghost-slabs"].attr(
                "transform", f"translate(0 {ground:.1f}) scale({GHOST_WIDTH} {level:.3f})"
            )
