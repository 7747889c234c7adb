"""One person playing for keeps: which run opens, when it starts, and what follows its end."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Protocol

from game.arcade.device import Device
from game.arcade.play.controls import Control, Push
from game.arcade.play.flow import Flow
from game.arcade.play.guards import Guards
from game.arcade.play.keyboard import ENTER
from game.arcade.play.seat import Seat
from game.arcade.play.session import Phase, Session
from game.arcade.routes import Route
from game.arcade.saving.kept_run import KeptRun
from game.arcade.settings import Setting
from game.core.engine import Engine, Event, Options
from game.registry import engine_class

SAVE_MS = 750
_START_BUTTON = "b0"


class Habits(Protocol):
    """How a game likes to be started. `game.web.view.View` says what each means."""

    @property
    def waits(self) -> bool: ...
    @property
    def starts_on_press(self) -> bool: ...
    @property
    def countdown(self) -> Setting | None: ...
    @property
    def unavailable(self) -> str: ...
    def options(self, asked: Options) -> Options: ...


class Card(StrEnum):
    """What lies over the stage."""

    NONE = "none"
    UNAVAILABLE = "unavailable"
    READY = "ready"
    WELCOME = "welcome"
    PAUSED = "paused"
    RESULTS = "results"


class Solo(Flow):
    kept: KeptRun

    def __init__(
        self, device: Device, game: str, seat: Seat, habits: Habits, changed: Callable[[], None]
    ) -> None:
        """`changed` is called when `card` or the best may be different."""
        self.seat = seat
        self.seats = (seat,)
        self.link = ""
        """The run, packed, once it is over."""
        self._device, self._game, self._habits, self._changed = device, game, habits, changed
        self._seed: int | None = None
        self._options: Options = {}
        self._welcoming = False
        self._guards = Guards()
        self._saver = device.timer(self._save)

    @property
    def card(self) -> Card:
        phase = self.session.phase
        if self._habits.unavailable:
            return Card.UNAVAILABLE
        if phase is Phase.READY:
            return Card.READY
        if phase is Phase.OVER:
            return Card.RESULTS
        if self._welcoming:
            return Card.WELCOME
        if phase is Phase.PAUSED and not self.session.pause_is_rule:
            return Card.PAUSED
        return Card.NONE

    def open(self, route: Route) -> None:
        """Take up the saved run that the route stands for, or else deal a new one."""
        device = self._device
        if route.replay:
            self._seed, self._options = route.replay.seed, route.replay.options
        else:
            self._options = {key: value for key, value in route.options.items() if key != "seed"}
            self._seed = route.options.get("seed")
        try:
            engine = self._new_engine()
        except ValueError as error:
            device.tell(f"This link's options were left out: {error}.")
            self._seed, self._options = None, {}
            engine = self._new_engine()
        saved = not self._habits.unavailable and KeptRun.resume(
            device.profile,
            device.date,
            engine,
            any_mode=not route.options and not route.replay,
            any_seed=self._seed is None,
        )
        if saved:
            self._options = saved.session.engine.options
            saved.session.reopen(self.seat.controls_in(saved.session.engine))
            self._take_up(saved, welcome=True)
        else:
            self._deal(engine, device.stamp(), wait=self._habits.waits)

    def refresh(self) -> None:
        """The settings or the saved data have changed. A run that has not begun follows them."""
        engine = self.session.engine
        options = {**engine.defaults, **self._habits.options(self._options)}
        if self.session.phase is Phase.READY and options != engine.options:
            self._deal(self._new_engine(), self._device.stamp(), wait=True)
        self._set_countdown(self.session)
        self.kept.refresh_best()
        self._changed()

    def _new_engine(self) -> Engine:
        seed = self._device.new_seed() if self._seed is None else self._seed
        return engine_class(self._game)(seed, self._habits.options(self._options))

    def _deal(self, engine: Engine, stamp: float, *, wait: bool) -> None:
        session = Session(engine)
        self._set_countdown(session)
        if not wait and not self._habits.unavailable:
            session.start(stamp)
        self._take_up(KeptRun(self._device.profile, session, self._device.date), welcome=False)

    def _set_countdown(self, session: Session) -> None:
        if setting := self._habits.countdown:
            session.countdown_ms = self._device.profile.settings[setting]

    def _take_up(self, kept: KeptRun, *, welcome: bool) -> None:
        self._set_countdown(kept.session)
        self.kept, self.link, self._welcoming = kept, "", welcome
        # In this order, so that the run is safe even if the view throws.
        kept.session.watch(self._keep)
        self.seat.sit(kept.session)
        kept.session.watch(lambda _events: self._changed())
        self._keep([])
        self._changed()

    def _keep(self, _events: Sequence[Event]) -> None:
        phase = self.kept.session.phase
        self._welcoming &= phase is Phase.PAUSED
        self.kept.note_result()
        if phase is Phase.OVER and not self.link:
            stamp = self._device.stamp()
            self._guards.ended(stamp)
            self.link = self.kept.finish(stamp)
        elif not self._saver.pending:
            self._saver.start(SAVE_MS)

    def _save(self) -> None:
        self.kept.save(self._device.stamp())
        if self.session.running:
            self._saver.start(SAVE_MS)

    @property
    def _waiting(self) -> bool:
        """Whether Start, Resume or Play again is the one thing left to press."""
        phase = self.session.phase
        return phase is Phase.OVER or (self._habits.waits and phase is not Phase.PLAYING)

    def key(self, code: str, repeat: bool, stamp: float) -> bool:
        # A game that moves at once has no Start to learn from, so Space plays it again too.
        starts = code in ENTER or (code == "Space" and not self._habits.waits)
        if not (starts and self._waiting):
            return super().key(code, repeat, stamp)
        plays_too = self.seat.keymap.for_key(code) is not None
        if not repeat and not (plays_too and self._just_over(stamp)):
            self._start(code, stamp)
        return True

    def button(self, push: Push, stamp: float) -> bool:
        if push.name != _START_BUTTON or not self._waiting:
            return super().button(push, stamp) or self._just_over(stamp)
        if not self._just_over(stamp):
            self._start(push.source, stamp)
        return True

    def use(self, seat: Seat, source: str, control: Control, stamp: float) -> None:
        if control.press and self._habits.starts_on_press:
            if self._waiting:
                if not self._just_over(stamp):
                    self._start(source, stamp)
                return
            if self._guards.double_tap(source, stamp):
                return
        if control.press and self.session.pause_is_rule:
            self._welcoming = False  # It is played while paused: playing on is answer enough.
        super().use(seat, source, control, stamp)

    def _just_over(self, stamp: float) -> bool:
        return self.session.engine.over and self._guards.just_ended(stamp)

    def _start(self, source: str, stamp: float) -> None:
        self._guards.started(source, stamp)
        if self.session.engine.over:
            self.do_restart("", stamp)
        elif not self._habits.unavailable:
            self.session.start(stamp)
        self.seat.stage.focus()

    def do_start(self, _value: str, stamp: float) -> None:
        self._start("pointer", stamp)

    def do_restart(self, _value: str, stamp: float) -> None:
        self.kept.abandon(stamp)
        self._deal(self._new_engine(), stamp, wait=False)

    def suspend(self, stamp: float) -> None:
        try:
            super().suspend(stamp)
        finally:
            self.kept.save(stamp)
            self._changed()

    def freeze(self, stamp: float) -> None:
        super().freeze(stamp)
        self.kept.save(stamp)

    def close(self, stamp: float) -> None:
        super().close(stamp)
        self._saver.cancel()
