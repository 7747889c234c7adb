"""`Stackade/Stack-v0` and `Stackade/Tower-v0`: a step acts or waits, and then `step_ms` passes.

Neither game has any chance in it, so the seed changes nothing. Each block that stays is worth 1.
"""

from abc import abstractmethod
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces

from game.bots.recording import Recording
from game.envs import drawing
from game.envs.base import Array, GameEnv, Info, Step, checked_action
from game.stack.engine import Stack
from game.stack.rules import RULES
from game.tower.engine import LIVES, TICK_MS, TRACK, Tower
from game.tower.levels import GOAL

_MOST_WIDTHS = 10_000.0
"""Uncapped slabs grow without a limit, but by too little to reach this in any episode."""


class _Stacker(GameEnv[Recording]):
    keys: ClassVar[tuple[str | None, ...]]

    def step(self, action: Any) -> Step:
        game, before = self.episode.game, self._placed()
        if key := self.keys[checked_action(action, len(self.keys))]:
            self.episode.apply(key)
        game.advance(game.time + self.step_ms)
        observation, info = self._observe()
        return observation, float(self._placed() - before), game.over, False, info

    def _text(self) -> str:
        return f"{drawing.bars_text(self._bars())}\nscore {self.episode.game.score}"

    def _pixels(self) -> Array:
        return drawing.bars(self._bars())

    @abstractmethod
    def _placed(self) -> int: ...

    @abstractmethod
    def _bars(self) -> list[drawing.Bar]: ...


class StackEnv(_Stacker):
    keys = (None, "drop")

    def __init__(self, render_mode: str | None = None, step_ms: int = 16, **options: Any) -> None:
        self.action_space = spaces.Discrete(len(self.keys))
        fastest = RULES.top_speed * 1000 / RULES.width
        low = np.array([-_MOST_WIDTHS, -fastest, 0, 0, 0, 0], np.float32)
        high = [_MOST_WIDTHS, fastest, _MOST_WIDTHS, _MOST_WIDTHS, 1, RULES.streak]
        self.observation_space = spaces.Box(low, np.array(high, np.float32))
        super().__init__(render_mode, step_ms, options)

    def _begin(self, seed: int, options: Info) -> Recording:
        self._game = Stack(seed, options)
        return Recording(self._game)

    def _placed(self) -> int:
        return self._game.score

    def _observe(self) -> tuple[Any, Info]:
        game = self._game
        offset, direction = game.position(game.time)
        along, across = game.top[game.axis].width, game.top[1 - game.axis].width
        lengths = offset, direction * game.speed * 1000, along, across
        seen = [*(n / RULES.width for n in lengths), game.axis, min(game.streak, RULES.streak)]
        return np.array(seen, np.float32), {"action_mask": np.ones(2, np.int8), "score": game.score}

    def _bars(self) -> list[drawing.Bar]:
        """From the side, across the slider's path, centred on the top."""
        game, axis = self._game, self._game.axis
        levels = range(game.score, max(game.score - drawing.BARS + 1, -1), -1)
        spans = [game.slider(game.time)[axis], *(game.slab(level)[axis] for level in levels)]
        half = game.reach + game.top[axis].width / 2
        left = game.top[axis].start - game.reach
        return [
            drawing.Bar((start - left) / (2 * half), width / (2 * half), game.score + 1 - depth)
            for depth, (start, width) in enumerate(spans)
        ]


class TowerEnv(_Stacker):
    keys = (None, "drop", "pause", "step_left", "step_right")

    def __init__(
        self, render_mode: str | None = None, step_ms: int = TICK_MS, **options: Any
    ) -> None:
        self.action_space = spaces.Discrete(len(self.keys))
        low = np.array([0, -GOAL - 1, 0, 0, 0, 0, 0], np.float32)
        high = np.array([TRACK, GOAL + 1, TRACK, TRACK, GOAL, LIVES, 1], np.float32)
        self.observation_space = spaces.Box(low, high)
        super().__init__(render_mode, step_ms, options)

    def _begin(self, seed: int, options: Info) -> Recording:
        self._game = Tower(seed, options)
        if self._game.category != "standard":
            raise ValueError("Tower-v0 is the first level: its observations have room for no other")
        return Recording(self._game)

    def _placed(self) -> int:
        return self._game.placed

    def _observe(self) -> tuple[Any, Info]:
        game = self._game
        seen = [game.x, game.direction * game.speed, *game.top, game.misses, game.paused]
        mask = np.array([1, 1, 1, game.paused, game.paused], np.int8)
        return np.array(seen, np.float32), {"action_mask": mask, "score": game.score}

    def _bars(self) -> list[drawing.Bar]:
        game = self._game
        moving = [] if game.over else [(game.x, game.top.width, game.placed + 1)]
        blocks = [*moving, *reversed(game.blocks)]
        return [drawing.Bar(x / TRACK, width / TRACK, level) for x, width, level in blocks]
