"""What the environments share: seeds, render modes, and the episode as a replay."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeAlias, TypeVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from game.bots.recording import Recording
from game.core.engine import MAX_SEED

Array: TypeAlias = NDArray[Any]
Info: TypeAlias = dict[str, Any]
Step: TypeAlias = tuple[Any, float, bool, bool, Info]
Episode = TypeVar("Episode", bound=Recording)

RENDER_MODES = ["ansi", "rgb_array"]
MAX_STEP_MS = 1000


def game_seed(seed: int | None, random: np.random.Generator) -> int:
    """`reset(seed=7)` plays the game that the page and `new_game` call 7. Later ones are drawn."""
    return int(random.integers(MAX_SEED)) if seed is None or seed > MAX_SEED else seed


def checked_choice(name: str, value: str, choices: Sequence[str]) -> str:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}")
    return value


def checked_render_mode(mode: str | None, metadata: Info) -> str | None:
    return None if mode is None else checked_choice("render_mode", mode, metadata["render_modes"])


def checked_count(name: str, value: Any, most: int) -> int:
    """As a plain number. A sweep over `np.arange` gives NumPy's own."""
    if not (type(value) is int or isinstance(value, np.integer)) or not 1 <= value <= most:
        raise ValueError(f"{name} must be a whole number from 1 to {most}, not {value!r}")
    return int(value)


def plain(options: Info) -> Info:
    """With Python's values for NumPy's, since engines and replays take no others."""
    return {
        name: value.item() if isinstance(value, np.generic) else value
        for name, value in options.items()
    }


def checked_action(action: Any, count: int) -> int:
    """As a plain number, from one of Python's, one of NumPy's, or an array with no dimensions."""
    try:
        if 0 <= action < count and action == (number := int(action)):
            return number
    except (TypeError, ValueError):
        pass
    raise ValueError(f"an action is a whole number from 0 to {count - 1}, not {action!r}")


class GameEnv(gymnasium.Env[Any, Any], Generic[Episode]):
    """One game, whose `options` are those of `new_game`. `reset` can add to them for an episode."""

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 20}  # noqa: RUF012

    def __init__(self, render_mode: str | None, step_ms: int, options: dict[str, Any]) -> None:
        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self.step_ms = checked_count("step_ms", step_ms, MAX_STEP_MS)
        self.metadata = self.metadata | {"render_fps": 1000 / self.step_ms}
        self._options = options = plain(options)
        self.episode = self.previous_episode = self._begin(0, options)  # Bad options fail here.
        """Each has `game`, `link()` and `save(path)`. The second outlives an automatic reset."""

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        super().reset(seed=seed)
        options = self._options | plain(options or {})
        episode = self._begin(game_seed(seed, self.np_random), options)
        self.previous_episode, self.episode = self.episode, episode
        return self._observe()

    def action_masks(self) -> Array:
        """The mask of `info`, by the name under which libraries for masked learning ask for it."""
        mask: Array = self._observe()[1]["action_mask"].astype(bool)
        return mask

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return self._text() if self.render_mode == "ansi" else self._pixels()

    @abstractmethod
    def _begin(self, seed: int, options: Info) -> Episode: ...

    @abstractmethod
    def _observe(self) -> tuple[Any, Info]:
        """The observation and the info, which share nothing with any earlier ones."""

    @abstractmethod
    def _text(self) -> str: ...

    @abstractmethod
    def _pixels(self) -> Array: ...
