"""A run being played: presses become timed actions, which go to the log and then to the engine.

Invariants: game time never runs backwards; replaying `inputs` gives `engine`; and whenever the
clock stops, every held control is released, so that no key can stick. Watchers hear of a change
once, after all of it has been made.

With a countdown, the clock starts that much later, at "go". Presses do nothing until then, and at
"go" whatever the players are holding goes down.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from math import ceil
from typing import TypeAlias

from game.arcade.controls import Control
from game.arcade.play.clock import GameClock
from game.core.engine import Engine, Event
from game.replay.model import Input, Replay

_PAUSED_GAP_MS = 250
"""The most game time between two inputs of a game that is played while paused. Without any,
its replay would be over in an instant; with all of it, the replay would show minutes of thought."""


COUNTS = 3

Hands: TypeAlias = Callable[[float], Iterable[tuple[str, Control, str]]]
"""Given the stamp of "go": the source, the control and the action of all that a player holds."""


class Phase(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"


class Session:
    def __init__(self, engine: Engine, inputs: Iterable[Input] = ()) -> None:
        """A run that waits for `start`. `inputs` are those that brought `engine` to its state."""
        self.engine = engine
        self.inputs = list(inputs)
        self.clock = GameClock(engine.time)
        self.pause_is_rule = "pause" in engine.actions
        """Such an engine has `paused`, and takes inputs while it is true."""
        self.countdown_ms = 0
        self.hands: list[Hands] = []
        self.bot: Callable[[int], list[Event]] | None = None
        """Plays, and logs in `inputs`, all that a bot does up to a game time."""
        self._go_at: float | None = None
        self._phase = Phase.READY
        self._held: dict[str, Control] = {}
        self._last_stamp = 0.0
        self._watchers: list[Callable[[Sequence[Event]], None]] = []

    def watch(self, watcher: Callable[[Sequence[Event]], None]) -> None:
        """Call `watcher` after each input, event or change of phase, after those added before."""
        self._watchers.append(watcher)

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.engine.over else self._phase

    @property
    def running(self) -> bool:
        return self.clock.running and not self.engine.over

    @property
    def holding(self) -> bool:
        """Whether a control that repeats is down."""
        return bool(self._held)

    def count(self, stamp: float) -> int:
        """3, 2 or 1 during the countdown, and otherwise 0."""
        if self._go_at is None or stamp >= self._go_at or not self.countdown_ms:
            return 0
        return min(ceil((self._go_at - stamp) * COUNTS / self.countdown_ms), COUNTS)

    def time(self, stamp: float) -> int:
        if self.engine.over:
            return self.engine.time
        return max(self.clock.read(stamp), self.engine.time)

    def replay(self, stamp: float) -> Replay:
        """The run so far. It lasts until `stamp`, even if the engine has not been advanced."""
        return Replay.of(self.engine, self.inputs)._replace(end=self.time(stamp))

    def peek(self, stamp: float) -> Engine:
        """A copy of the engine as it would be at `stamp`."""
        engine = self.engine.copy()
        engine.advance(self.time(stamp))
        return engine

    def tick(self, stamp: float) -> list[Event]:
        was_over = self.engine.over
        events = self._advance(stamp)
        return self._told(events) if events or self.engine.over != was_over else events

    def act(self, action: str, stamp: float) -> list[Event]:
        """Apply an action at the time of its own stamp, whatever the phase."""
        return self._told(self._apply(action, stamp))

    def press(self, source: str, control: Control, stamp: float) -> list[Event]:
        """`source` names the key, finger or button, so that its release finds the control."""
        if self._go_at is not None:
            self.tick(stamp)
        if control.press is None or source in self._held or self.count(stamp):
            return []
        if self.phase is Phase.PAUSED and self.pause_is_rule:
            gap = min(max(int(stamp - self._last_stamp), 0), _PAUSED_GAP_MS)
            self.clock.stop_at(self.engine.time + gap)
        elif not self.running:
            return []
        already_down = control in self._held.values()
        if control.release:
            self._held[source] = control
        return [] if already_down else self.act(control.press, stamp)

    def release(self, source: str, stamp: float) -> list[Event]:
        if self._go_at is not None:
            self.tick(stamp)
        return self._told(self._let_go(source, stamp)) if source in self._held else []

    def start(self, stamp: float) -> list[Event]:
        """Begin, or go on after a pause."""
        events = self._enter(Phase.PLAYING, stamp)
        self.thaw(stamp)
        return self._told(events)

    def pause(self, stamp: float) -> list[Event]:
        return self._told(self._stop(stamp) + self._enter(Phase.PAUSED, stamp))

    def reopen(self, controls: Iterable[Control]) -> None:
        """Take up a saved run, paused. A crash may have left keys down in it."""
        for control in controls:
            if control.release:
                self._apply(control.release, 0)
        self.pause(0)

    def freeze(self, stamp: float) -> list[Event]:
        """Stop the clock and keep the phase, as the boss screen does."""
        return self._told(self._stop(stamp))

    def thaw(self, stamp: float) -> None:
        if self.phase is Phase.PLAYING and not self.clock.running:
            self._go_at = stamp + self.countdown_ms
            self.clock.start(self._go_at)

    def _advance(self, stamp: float) -> list[Event]:
        events = []
        if self._go_at is not None and stamp >= self._go_at:
            go_at, self._go_at = self._go_at, None
            for source, control, action in (held for hands in self.hands for held in hands(go_at)):
                if control not in self._held.values():
                    events += self._apply(action, go_at)
                self._held[source] = control
        time = self.time(stamp)
        if self.bot:
            events += self.bot(time)
        return events + self.engine.advance(time)

    def _apply(self, action: str, stamp: float) -> list[Event]:
        events = self._advance(stamp)
        if not self.engine.over:
            self.inputs.append((self.engine.time, action))
            events += self.engine.apply(action)
        self._last_stamp = stamp
        return events

    def _let_go(self, source: str, stamp: float) -> list[Event]:
        control = self._held.pop(source)
        if control.release and control not in self._held.values():
            return self._apply(control.release, stamp)
        return []

    def _stop(self, stamp: float) -> list[Event]:
        events = self._advance(stamp)
        self.clock.stop_at(self.engine.time)
        self._go_at = None
        for source in list(self._held):
            events += self._let_go(source, stamp)
        return events

    def _enter(self, phase: Phase, stamp: float) -> list[Event]:
        self._phase = phase
        if self.pause_is_rule and self.engine.snapshot()["paused"] != (phase is Phase.PAUSED):
            return self._apply("pause", stamp)
        return []

    def _told(self, events: list[Event]) -> list[Event]:
        for watcher in self._watchers:
            watcher(events)
        return events
