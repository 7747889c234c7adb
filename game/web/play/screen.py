"""Playing for keeps: a run that is saved as it goes, sets bests, and may be raced."""

from collections.abc import Sequence
from types import ModuleType
from typing import TYPE_CHECKING

from game.arcade.play.controls import Control
from game.arcade.play.keyboard import ENTER
from game.arcade.play.session import Phase, Session
from game.arcade.routes import Route
from game.arcade.saving.kept_run import KeptRun
from game.core.engine import Engine, Event, Options
from game.registry import engine_class
from game.web import dom
from game.web.live_screen import LiveScreen
from game.web.play.overlay import Overlay
from game.web.shell import clipboard
from game.web.shell.sound import arpeggio
from game.web.tasks import Timer

if TYPE_CHECKING:
    from game.web.app import App
    from game.web.play.rival import Rival

SAVE_MS = 750
RESULT_GUARD_MS = 900
"""For this long after the end, a press that was meant for the game does not start another."""
FANFARE = arpeggio(12, 16, 19, 24, 28, step_ms=70)
_START_BUTTON = 0


class PlayScreen(LiveScreen):
    kept: KeptRun

    def __init__(self, app: "App", game: str | None = None) -> None:
        super().__init__(app, game)
        self._overlay = Overlay(self)
        self._saver = Timer(self._save)
        self._rival: Rival | None = None
        self._seed: int | None = None
        self._options: Options = {}
        self._ended_at = 0.0
        self.link = ""
        """The finished run, packed."""

    def open(self, route: Route) -> None:
        self._choose(route)
        try:
            engine = self._new_engine()
        except ValueError as error:
            self.app.notices.tell(f"This link's options were left out: {error}.")
            self._seed, self._options = None, {}
            engine = self._new_engine()
        saved = not self.view.unavailable and KeptRun.resume(
            self.app.profile,
            dom.date,
            engine,
            any_mode=not route.options and not route.replay,
            any_seed=self._seed is None,
        )
        if saved:
            self._options = saved.session.engine.options
            saved.session.reopen(self.view.controls)
            self._take_up(saved, resumed=True)
        else:
            self._start_fresh(engine, dom.stamp(), wait=self.view.waits)

    def _choose(self, route: Route) -> None:
        self._rival = None
        if route.replay:
            from game.web.play.rival import Rival  # Most runs are not races.

            self._rival = Rival(route.replay, self.root)
            self._seed, self._options = route.replay.seed, route.replay.options
        else:
            self._options = {key: value for key, value in route.options.items() if key != "seed"}
            self._seed = route.options.get("seed")

    def _new_engine(self) -> Engine:
        seed = dom.new_seed() if self._seed is None else self._seed
        return engine_class(self.game)(seed, self.view.options(self._options))

    def _start_fresh(self, engine: Engine, stamp: float, *, wait: bool) -> None:
        session = Session(engine)
        if not wait and not self.view.unavailable:
            session.start(stamp)
        self._take_up(KeptRun(self.app.profile, session, dom.date), resumed=False)

    def _take_up(self, kept: KeptRun, *, resumed: bool) -> None:
        self.kept = kept
        self._overlay.resumed = resumed
        self._show_best()
        self.begin(kept.session)

    def happened(self, events: Sequence[Event]) -> None:
        # The run is made safe first, in case the view throws.
        if self.kept.note_result():
            self._show_best()
        if not self._saver.pending:
            self._saver.start(SAVE_MS)
        super().happened(events)

    def entered(self, phase: Phase) -> None:
        if phase is Phase.OVER:
            self._ended_at = dom.stamp()
            self.link = self.kept.finish(self._ended_at)
            self._overlay.show_results(
                self._rival.verdict(self.session.engine) if self._rival else ""
            )
            if self.kept.is_record and self.kept.had_best:
                self.app.sound.play(
                    *(tone._replace(after_ms=tone.after_ms + 500) for tone in FANFARE)
                )
        else:
            self._overlay.show(phase)

    def _save(self) -> None:
        self.kept.save(dom.stamp())
        if self.session.running:
            self._saver.start(SAVE_MS)

    def _show_best(self) -> None:
        best = self.kept.best
        self.scores["best"].text(best.text if best else "–")  # noqa: RUF001
        self.scores["best"].attr("data-value", best.result if best else 0)
        self.scores.attr("data-record", self.kept.is_record and self.kept.had_best)

    def frame(self, stamp: float) -> bool:
        moving = super().frame(stamp)
        if self._rival:
            self._rival.draw(self.session.engine, self.session.time(stamp))
        return moving

    def key(self, code: str, repeat: bool, stamp: float) -> bool:
        if code in ENTER and self._waiting():
            if not repeat and self.keymap.for_key(code):
                self._start_unless_just_over(stamp)
            elif not repeat:
                self.do_start("", stamp)
            return True
        return super().key(code, repeat, stamp)

    def button(self, source: str, button: int, stamp: float) -> None:
        if button == _START_BUTTON and self._waiting():
            self._start_unless_just_over(stamp)
        else:
            super().button(source, button, stamp)

    def use(self, source: str, control: Control, stamp: float) -> None:
        if control.press and self.view.starts_on_press and self._waiting():
            self._start_unless_just_over(stamp)
            return
        if control.press:
            self._overlay.dismiss_welcome()
        super().use(source, control, stamp)

    def _waiting(self) -> bool:
        return self.view.waits and self.session.phase is not Phase.PLAYING

    def _start_unless_just_over(self, stamp: float) -> None:
        if not self.session.engine.over or stamp - self._ended_at > RESULT_GUARD_MS:
            self.do_start("", stamp)

    def do_start(self, _value: str, stamp: float) -> None:
        if self.session.engine.over:
            self.do_restart("", stamp)
        elif not self.view.unavailable:
            self.happened(self.session.start(stamp))
            self.app.router.focus()

    def do_restart(self, _value: str, stamp: float) -> None:
        from_overlay = self._overlay.has_focus()
        self.kept.abandon(stamp)
        self._start_fresh(self._new_engine(), stamp, wait=False)
        if from_overlay:
            self.app.router.focus()

    def do_copy_link(self, _value: str, _stamp: float) -> None:
        clipboard.copy(self._overlay.link_field, "link", self.app.notices.tell)

    def do_share(self, how: str, _stamp: float) -> None:
        asked_for = self.session

        def save(share: ModuleType) -> None:
            if self.session is asked_for:  # Another run can start while the module downloads.
                share.WAYS[how](self)

        self.app.load("game.web.play.share", save)

    def suspend(self, stamp: float) -> None:
        try:
            super().suspend(stamp)
        finally:
            self.kept.save(stamp)

    def freeze(self, stamp: float) -> None:
        super().freeze(stamp)
        self.kept.save(stamp)

    def close(self) -> None:
        super().close()
        self._saver.cancel()
        if self._rival:
            self._rival.remove()

    def refresh(self) -> None:
        engine = self.session.engine
        options = {**engine.defaults, **self.view.options(self._options)}
        if self.session.phase is Phase.READY and options != engine.options:
            self._start_fresh(self._new_engine(), dom.stamp(), wait=True)
        for legend in self._overlay.legends:
            legend.refresh()
        self.kept.refresh_best()
        self._show_best()
        super().refresh()


SCREEN = PlayScreen
