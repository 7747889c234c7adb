"""A seat: one player's session, controls and view. A solo screen has one, and a match has two.

A person drives it with `press` and `release`, and a bot with `act`, once it has sat down at a
session. A replay needs no session: it calls `show` and `follow`.
"""

from collections.abc import Iterator, Sequence
from typing import Protocol

from game.arcade.controls import Control, KeyMap
from game.arcade.play.session import Phase, Session
from game.core.engine import Engine, Event


class Stage(Protocol):
    """Where a seat's game is shown."""

    def show(self, engine: Engine) -> None:
        """Take up a new engine, or one that has jumped."""

    def react(self, events: Sequence[Event]) -> None:
        """The game has changed, perhaps with no event."""

    def enter(self, phase: Phase) -> None: ...

    def say(self, text: str) -> None:
        """Give the player a line of feedback."""

    def focus(self) -> None:
        """Take the keyboard from any button, so that the next Space goes to the game."""


class Side:
    """The part of a game that a seat plays. In a solo game that is all of it."""

    def engine(self, game: Engine) -> Engine:
        return game

    def events(self, events: Sequence[Event]) -> Sequence[Event]:
        return events

    def action(self, action: str) -> str:
        return action


class Seat:
    session: Session
    engine: Engine
    """What its stage shows."""

    def __init__(self, stage: Stage, keymap: KeyMap, side: Side | None = None) -> None:
        self.stage = stage
        self.keymap = keymap
        self._side = side or Side()
        self._phase: Phase | None = None
        self._down: dict[str, tuple[Control, float]] = {}
        """What the player is holding, and since when, whether or not a game is running."""

    def sit(self, session: Session) -> None:
        """Play in `session` from now on. The seats of a match share one."""
        self.session, self._phase = session, None
        session.watch(self._session_changed)
        session.hands.append(self._hands)
        self.show(session.engine)
        self._session_changed([])

    def show(self, game: Engine) -> None:
        self.engine = self._side.engine(game)
        self.stage.show(self.engine)

    def follow(self, events: Sequence[Event]) -> None:
        self.stage.react(self._side.events(events))

    def press(self, source: str, control: Control, stamp: float) -> None:
        """`source` names the key, finger or button, so that its release finds the control."""
        self.session.press(source, self._own(control, self.engine), stamp)
        self._down[source] = control, stamp
        if self.session.running:
            self.stage.focus()

    def release(self, source: str, stamp: float) -> None:
        self.session.release(source, stamp)
        self._down.pop(source, None)

    def leave(self) -> None:
        """Forget what is held, for when its release will never be heard of."""
        self._down.clear()

    def controls_in(self, game: Engine) -> list[Control]:
        """Its controls, with the actions that they have in this game."""
        return [self._own(c, self._side.engine(game)) for c in self.keymap.controls.values()]

    def act(self, action: str, stamp: float) -> None:
        self.session.act(self._side.action(action), stamp)

    def _hands(self, go: float) -> Iterator[tuple[str, Control, str]]:
        for source, (control, since) in self._down.items():
            own, charge = self._own(control, self.engine), control.charge
            if charge and go - since >= self.engine.options[charge.delay_option]:
                yield source, own, self._side.action(charge.action)
            elif own.press and own.release:
                yield source, own, own.press

    def _own(self, control: Control, engine: Engine) -> Control:
        control = control.under(engine.options)
        action, press, release = self._side.action, control.press, control.release
        return control._replace(press=press and action(press), release=release and action(release))

    def _session_changed(self, events: Sequence[Event]) -> None:
        if self.session.phase is not self._phase:
            self._phase = self.session.phase
            self.stage.enter(self._phase)
        self.follow(events)
