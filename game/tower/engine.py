"""The rules of Tower Stack, on a track from 0 to 100 with x at a block's left edge.

The moving block never leaves the track, and is always as wide as the top block.
"""

from typing import Any, ClassVar, NamedTuple, Self

from game.core.copying import shallow
from game.core.engine import Engine, Event, Options
from game.core.events import event
from game.core.span import Span, bounce, cut

TRACK = 100
TICK_MS = 50
POINTS = 200
GOAL = 5
LIVES = 2


class Block(NamedTuple):
    x: int
    width: int
    level: int


BASE = Block(35, 30, 0)


@event
class Placed(NamedTuple):
    block: Block
    offcut: Span | None


@event
class Missed(NamedTuple):
    lost: Span
    level: int


@event
class Stepped(NamedTuple):
    x: int


class Tower(Engine):
    name = "tower"

    def __init__(self, seed: int = 0, options: Options | None = None) -> None:
        super().__init__(seed, options)
        self.blocks = [BASE]
        self.misses = 0
        self.paused = False
        self.x = 0
        self.direction = 1

    def copy(self) -> Self:
        twin = shallow(self)
        twin.blocks = self.blocks[:]
        return twin

    @property
    def top(self) -> Block:
        return self.blocks[-1]

    @property
    def placed(self) -> int:
        return self.top.level

    @property
    def speed(self) -> int:
        return self.placed + 1

    @property
    def complete(self) -> bool:
        return self.placed == GOAL

    def landing(self) -> tuple[Span | None, Span | None]:
        """What a drop would keep and what it would lose."""
        top = self.top
        return cut(Span(self.x, top.width), Span(top.x, top.width))

    def _run(self, to_ms: int, events: list[Event]) -> None:
        ticks = to_ms // TICK_MS - self.time // TICK_MS
        self.time = to_ms
        if ticks and not self.paused:
            room = TRACK - self.top.width
            travelled = self.x if self.direction > 0 else 2 * room - self.x
            self.x, self.direction = bounce(travelled + ticks * self.speed, room)

    def _drop(self, events: list[Event]) -> None:
        kept, lost = self.landing()
        if kept:
            self.blocks.append(Block(*kept, self.placed + 1))
            self.score += POINTS
            events.append(Placed(self.top, lost))
        else:
            self.misses += 1
            events.append(Missed(Span(self.x, self.top.width), self.placed + 1))
        self.over = self.complete or self.misses == LIVES
        self.x, self.direction = 0, 1

    def _pause(self, events: list[Event]) -> None:
        self.paused = not self.paused

    def _step(self, by: int, events: list[Event]) -> None:
        if self.paused and 0 <= self.x + by <= TRACK - self.top.width:
            self.x += by
            events.append(Stepped(self.x))

    actions: ClassVar = {
        "drop": _drop,
        "pause": _pause,
        "step_left": lambda tower, events: tower._step(-1, events),
        "step_right": lambda tower, events: tower._step(1, events),
    }

    def _describe(self) -> dict[str, Any]:
        moving = {
            "x": self.x,
            "width": self.top.width,
            "direction": self.direction,
            "speed": self.speed,
        }
        return {
            "blocks": [block._asdict() for block in self.blocks],
            "moving": None if self.over else moving,
            "paused": self.paused,
            "misses": self.misses,
        }
