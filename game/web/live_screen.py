"""The base of every screen where somebody plays: controls in, events out to the view."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from game.arcade.play.controls import Control, KeyMap
from game.arcade.play.session import Phase, Session
from game.core.engine import Event
from game.replay.model import Replay
from game.web import dom
from game.web.game_screen import GameScreen

if TYPE_CHECKING:
    from game.web.app import App


class LiveScreen(GameScreen):
    live = True
    commands: Sequence[Control] = ()
    """This screen's own controls, beside those of the view."""
    session: Session

    def __init__(self, app: "App", game: str | None = None) -> None:
        super().__init__(app, game)
        self.keymap = KeyMap(self.game, [*self.view.controls, *self.commands], app.settings)
        self._pause = dom.Fragment("play/pause")
        self.view.root.put("pause", self._pause)
        self.view.root.put("restart", dom.Fragment("play/restart"))
        self._phase: Phase | None = None

    def begin(self, session: Session) -> None:
        """Make `session` the one being played."""
        self.session = session
        self._phase = None
        self.show(session.engine)
        self.happened([])

    def played(self) -> Replay | None:
        inputs = self.session.inputs
        return Replay.of(self.session.engine, inputs[:]) if inputs else None

    def happened(self, events: Sequence[Event]) -> None:
        """Every change to the session ends here."""
        try:
            self.react(events)
        finally:  # A view that throws must not keep a finished run from its results.
            self._follow_phase()
            self.app.wake()

    def _follow_phase(self) -> None:
        phase = self.session.phase
        if phase is not self._phase:
            self._phase = phase
            self.view.root.attr("data-phase", phase)
            self._pause["label"].text("Resume" if phase is Phase.PAUSED else "Pause")
            self._pause.attr("data-paused", phase is Phase.PAUSED)
            self._pause.aria("disabled", phase in (Phase.READY, Phase.OVER))
            self.entered(phase)

    def entered(self, phase: Phase) -> None:
        """The session's phase has changed."""

    def frame(self, stamp: float) -> bool:
        session = self.session
        if not self.view.closed_form and (events := session.tick(stamp)):
            self.happened(events)
        elif session.phase is not self._phase:
            self.happened([])
        return self.draw(session.time(stamp), stamp) or session.running

    def key(self, code: str, repeat: bool, stamp: float) -> bool:
        control = self.keymap.for_key(code)
        if control and not repeat:
            self.use(code, control, stamp)
            if control.press and self.session.running and dom.document.activeElement.id != "main":
                self.app.router.focus()  # Or the next Space would press a button, and not drop.
        return control is not None

    def press(self, source: str, control: str, stamp: float) -> None:
        self.use(source, self.keymap.controls[control], stamp)

    def button(self, source: str, button: int, stamp: float) -> None:
        if control := self.keymap.for_button(button):
            self.use(source, control, stamp)

    def use(self, source: str, control: Control, stamp: float) -> None:
        if control.press:
            self.happened(self.session.press(source, control, stamp))
        else:
            getattr(self, f"do_{control.name}")("", stamp)

    def release(self, source: str, stamp: float) -> None:
        logged = len(self.session.inputs)
        events = self.session.release(source, stamp)
        if events or len(self.session.inputs) > logged:
            self.happened(events)

    def do_pause(self, _value: str, stamp: float) -> None:
        if self.session.phase is Phase.PAUSED:
            self.happened(self.session.start(stamp))
        else:
            self.suspend(stamp)

    def suspend(self, stamp: float) -> None:
        if self.session.phase is Phase.PLAYING:
            self.happened(self.session.pause(stamp))

    def close(self) -> None:
        self.suspend(dom.stamp())

    def freeze(self, stamp: float) -> None:
        self.happened(self.session.freeze(stamp))

    def thaw(self, stamp: float) -> None:
        self.session.thaw(stamp)

    def snapshot(self) -> dict[str, Any]:
        return self.session.peek(dom.stamp()).snapshot()
