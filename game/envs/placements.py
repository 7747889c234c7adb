"""`Stackade/BlockfallPlacement-v0`: a step places one piece, by real key presses."""

from typing import Any

from gymnasium import spaces

from game.blockfall.bots import Move
from game.blockfall.coach.player import PIECE_MS
from game.bots import Run
from game.envs import drawing
from game.envs.base import Array, GameEnv, Info, Step, checked_choice
from game.envs.candidates import ACTIONS, Candidates, candidate_spaces

REWARDS = ("lines", "score", "attack")


class PlacementEnv(GameEnv[Run]):
    def __init__(
        self, render_mode: str | None = None, reward: str = "lines", **options: Any
    ) -> None:
        self._reward = checked_choice("reward", reward, REWARDS)
        self.action_space = spaces.Discrete(ACTIONS)
        self.observation_space = spaces.Dict(candidate_spaces())
        super().__init__(render_mode, PIECE_MS, options)

    @property
    def moves(self) -> dict[int, Move]:
        """The move of the bot interface that each action stands for."""
        return self._candidates.moves

    def _begin(self, seed: int, options: Info) -> Run:
        run = Run(seed, **options)
        self._candidates = Candidates(run.view())
        return run

    def step(self, action: Any) -> Step:
        run = self.episode
        before = self._totals()[self._reward]
        if not run.over:
            run.play(self._candidates.move(action))
            self._candidates = Candidates(run.view())
        observation, info = self._observe()
        return observation, float(info[self._reward] - before), run.over, False, info

    def _totals(self) -> Info:
        run = self.episode
        return {"lines": run.lines, "score": run.game.score, "attack": run.attack}

    def _observe(self) -> tuple[Any, Info]:
        candidates = self._candidates
        return candidates.observation(), {"action_mask": candidates.mask(), **self._totals()}

    def _text(self) -> str:
        return str(self.episode)

    def _pixels(self) -> Array:
        return drawing.wells(self.episode.game.snapshot())
