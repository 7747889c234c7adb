"""The replay viewer's transport: play, pause, speed, step and seek."""

from game.arcade.play.clock import GameClock
from game.arcade.replay.transport import next_speed
from game.arcade.text import clock, run_name, shortfall
from game.core.engine import Event
from game.core.errors import brief
from game.replay.model import Replay
from game.replay.playback import Playback


class Viewer:
    def __init__(self, replay: Replay) -> None:
        self.playback = Playback(replay)
        self._clock = GameClock()

    @property
    def playing(self) -> bool:
        return self._clock.running

    @property
    def speed(self) -> float:
        return self._clock.rate

    def tick(self, stamp: float) -> list[Event]:
        if not self.playing:
            return []
        events = self.playback.follow(self._clock.read(stamp))
        if self.playback.time >= self.playback.end:
            self.pause()
        return events

    def play(self, stamp: float) -> None:
        """From where it is or, at the end, from the start."""
        if 0 < self.playback.end <= self.playback.time:
            self.playback.seek(0)
        self.pause()
        self._clock.start(stamp)

    def pause(self) -> None:
        self._clock.stop_at(self.playback.time)

    def seek(self, time: int, stamp: float) -> None:
        self.playback.seek(time)
        self._retime(stamp)

    def step(self, direction: int) -> list[Event]:
        """Pause at the next input, or the one before."""
        events: list[Event] = []
        if direction > 0:
            events = self.playback.follow(self.playback.next_stop())
        else:
            self.playback.seek(self.playback.previous_stop())
        self.pause()
        return events

    def change_speed(self, change: str, stamp: float) -> None:
        self._retime(stamp)
        self._clock.rate = next_speed(self.speed, change)

    def _retime(self, stamp: float) -> None:
        playing = self.playing
        self.pause()
        if playing:
            self._clock.start(stamp)

    def verdict(self) -> tuple[str, bool]:
        """The true result in words, and whether the claim was honest. Needs a finished survey."""
        engine, claim = self.playback.final, self.playback.replay.score
        assert engine
        name, short = run_name(engine.name, engine.category), shortfall(engine) or engine.outcome
        scored = f"{engine.score:,} in {clock(engine.time)}"
        if claim == engine.score:
            return f"Verified. {name}: {short or scored}", True
        truth = f"{name}: {short}, scoring {engine.score:,}" if short else f"{name}: {scored}"
        return f"False claim of {brief(claim)}. True result for {truth}", False
