"""A game that a program plays, with the log that makes it a replay."""

from os import PathLike
from pathlib import Path

from game.core.engine import Engine, Event
from game.replay import file, link
from game.replay.limits import MAX_INPUTS
from game.replay.model import Input, Replay

LOCAL_SITE = "http://127.0.0.1:8642/"
"""Where `stackade` serves the page."""


class Recording:
    def __init__(self, game: Engine) -> None:
        self.game = game
        self.inputs: list[Input] = []

    def apply(self, action: str) -> list[Event]:
        game = self.game
        if game.over:
            return []
        events = game.apply(action)
        self.inputs.append((game.time, action))
        return events

    @property
    def replay(self) -> Replay:
        """The game so far."""
        if len(self.inputs) > MAX_INPUTS:
            raise ValueError(
                f"the game is too long for a replay, which holds {MAX_INPUTS:,} inputs"
            )
        return Replay.of(self.game, self.inputs[:])

    def link(self, site: str = LOCAL_SITE) -> str:
        """An address at which to watch the game. `site` is where a copy of Stackade is served."""
        return f"{site.partition('#')[0]}#replay={link.pack(self.replay)}"

    def save(self, path: str | PathLike[str]) -> None:
        """Write a replay file, for the page to open or for `stackade verify`."""
        Path(path).write_text(file.dumps(self.replay) + "\n", encoding="utf-8")
