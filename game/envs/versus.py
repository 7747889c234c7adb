"""Versus for PettingZoo: two agents each place a piece a step, at the same time."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils.seeding import np_random
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.utils import parallel_to_aec

from game.blockfall.coach.player import PIECE_MS
from game.bots import Run
from game.envs import drawing, wells
from game.envs.base import RENDER_MODES, Info, checked_count, checked_render_mode, game_seed
from game.envs.candidates import ACTIONS, Candidates, candidate_spaces

AGENTS = ("player_0", "player_1")
MOST_CYCLES = 1_000_000


class VersusEnv(ParallelEnv[str, Any, Any]):
    """A win is worth 1 and a loss -1. A match is truncated after `max_cycles` pieces each."""

    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": "stackade_versus_v0",
        "render_modes": [*RENDER_MODES, "human"],
        "render_fps": 1000 / PIECE_MS,
        "is_parallelizable": True,
    }

    def __init__(self, render_mode: str | None = None, max_cycles: int = 1000) -> None:
        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self.max_cycles = checked_count("max_cycles", max_cycles, MOST_CYCLES)
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in AGENTS}
        self.observation_spaces = {agent: _observation_space() for agent in AGENTS}
        self.episode = self.previous_episode = Run(seats=2)
        self._random = np_random()[0]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> tuple[Info, Info]:
        """Of `options`, only `positions` is read: PettingZoo asks that others be allowed."""
        if seed is not None:
            self._random = np_random(seed)[0]
        positions = (options or {}).get("positions")
        run = Run(game_seed(seed, self._random), seats=2, positions=positions)
        self.previous_episode, self.episode, self.agents = self.episode, run, list(AGENTS)
        return self._observe()

    def step(self, actions: Info) -> tuple[Info, Info, Info, Info, Info]:
        if not self.agents:
            return {}, {}, {}, {}, {}
        if missing := [agent for agent in AGENTS if agent not in actions]:
            raise ValueError(f"a step needs an action for {' and '.join(missing)}")
        run = self.episode
        if not run.over:
            run.play(*(self._candidates[agent].move(actions[agent]) for agent in AGENTS))
        observations, infos = self._observe()
        rewards = dict.fromkeys(AGENTS, 0.0)
        if run.winner is not None:
            rewards |= {AGENTS[run.winner]: 1.0, AGENTS[1 - run.winner]: -1.0}
        cut_short = not run.over and run.pieces >= self.max_cycles
        if run.over or cut_short:
            self.agents = []
        ended, truncated = dict.fromkeys(AGENTS, run.over), dict.fromkeys(AGENTS, cut_short)
        return observations, rewards, ended, truncated, infos

    def _observe(self) -> tuple[Info, Info]:
        run = self.episode
        self._candidates = {agent: Candidates(run.view(seat)) for seat, agent in enumerate(AGENTS)}
        observations, infos = {}, {}
        for seat, (agent, candidates) in enumerate(self._candidates.items()):
            view = candidates.view
            ready = sum(rows for rows, wait in view.garbage if wait <= PIECE_MS)
            seen = candidates.observation() | {
                "rival": wells.board(wells.locked(run.seats[1 - seat].well.rows)),
                "incoming": np.minimum([view.incoming, ready], wells.MOST).astype(np.uint8),
            }
            observations[agent] = {"observation": seen, "action_mask": candidates.mask()}
            totals = {"lines": view.lines, "attack": run.attacks[seat]}
            infos[agent] = {"action_mask": candidates.mask(), **totals}
        if self.render_mode == "human":
            self.render()
        return observations, infos

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            return drawing.wells(self.episode.game.snapshot())
        if self.render_mode == "human":
            print(self.episode)
        return str(self.episode) if self.render_mode == "ansi" else None


def _observation_space() -> spaces.Space[Any]:
    incoming = spaces.Box(0, wells.MOST, (2,), np.uint8)
    seen = spaces.Dict(candidate_spaces() | {"rival": wells.board_space(), "incoming": incoming})
    return spaces.Dict({"observation": seen, "action_mask": spaces.Box(0, 1, (ACTIONS,), np.int8)})


parallel_env = VersusEnv


def env(render_mode: str | None = None, max_cycles: int = 1000) -> AECEnv[str, Any, Any]:
    """The same match in PettingZoo's turn-by-turn interface."""
    return parallel_to_aec(VersusEnv(render_mode, max_cycles))
