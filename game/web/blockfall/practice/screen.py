"""Practice: Blockfall's own view, with undo, an editor, hints and a drill beside it.

Nothing is at stake here, so a pause hides nothing and any game key ends it.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.arcade import routes
from game.arcade.blockfall.controls import PREVIEWS
from game.arcade.blockfall.finesse import extra_presses
from game.arcade.blockfall.practice import hints, links
from game.arcade.blockfall.practice.hints import Hint
from game.arcade.blockfall.practice.sandbox import Sandbox
from game.arcade.play.controls import Control
from game.arcade.play.session import Phase, Session
from game.arcade.routes import Route
from game.arcade.settings import Setting
from game.blockfall.coach.fumen import Diagram
from game.blockfall.coach.search import Move
from game.blockfall.events import Held, Locked
from game.blockfall.finesse import Fault
from game.core.engine import Event, Options
from game.core.errors import BadData
from game.web import dom
from game.web.blockfall.practice.easel import Easel
from game.web.blockfall.practice.note import Note
from game.web.blockfall.practice.setup import Setup
from game.web.blockfall.view import BlockfallView
from game.web.live_screen import LiveScreen
from game.web.play.legend import Legend
from game.web.tasks import Slicer

if TYPE_CHECKING:
    from game.web.app import App

GRAVITY = Setting("practice.gravity", "Gravity", False)
LAST_POSITION = Setting("practice.position", "The last position, as a link", "")


class PracticeScreen(LiveScreen):
    help = "blockfall/practice/help"
    commands = (
        Control("hint", "Hint", ("KeyH",), buttons=(7,)),
        Control("undo", "Undo", ("KeyU", "Backspace"), buttons=(6,)),
        Control("redo", "Redo", ("KeyY",)),
        Control("edit", "Edit the board", ("KeyE",)),
    )
    view: BlockfallView

    def __init__(self, app: "App", game: str | None = None) -> None:
        super().__init__(app, game)
        self.title = "Practice"
        self.root.attr("class", "game practice")
        self._panel = dom.Fragment("blockfall/practice/panel")
        self.root.element.prepend(self._panel.element)
        self.sandbox = self._last_sandbox()
        self._note = Note(self._panel, self.keymap)
        self._legend = Legend(self.keymap, self._panel)
        self._easel = Easel(self, self._panel)
        self._thinker = Slicer()
        self._hint: Hint | None = None
        self._hinted_from: object = None
        dom.listen(dom.document, "keydown", self._shortcut)

    def _options(self) -> Options:
        return self.view.options({"gravity": self.app.settings[GRAVITY]})

    def _last_sandbox(self) -> Sandbox:
        try:
            options = routes.parse(self.app.settings[LAST_POSITION], 0).options
            start = links.diagrams_of(options), links.seed_of(options, dom.new_seed())
        except BadData:
            start = [Diagram()], dom.new_seed()
        return Sandbox(*start, self._options())

    def check(self, route: Route) -> None:
        links.diagrams_of(route.options)
        links.seed_of(route.options, 0)

    def open(self, route: Route) -> None:
        self.sandbox.configure(self._options())
        if options := route.options:
            self.sandbox.load(links.diagrams_of(options), links.seed_of(options, dom.new_seed()))
        self._easel.activate(False)
        self._take_up(dom.stamp(), waiting=True)

    def sync(self, stamp: float) -> None:
        """Call after anything that may have made the sandbox jump."""
        if self.sandbox.engine is not self.session.engine:
            self._take_up(stamp, waiting=not self.session.running)

    def _take_up(self, stamp: float, *, waiting: bool) -> None:
        session = Session(engine := self.sandbox.engine)
        session.pause(stamp) if engine.gravity and waiting else session.start(stamp)
        self._drop_hint()
        self.begin(session)

    def happened(self, events: Sequence[Event]) -> None:
        sandbox, panel = self.sandbox, self._panel
        fault = sandbox.follow(events)
        super().happened(events)
        if any(type(event) is Locked for event in events):
            self._drop_hint()
        elif self._thinker.busy and any(type(event) is Held for event in events):
            self.do_hint("", 0)
        if fault and sandbox.drill:
            self._repeat(fault)
        panel["undo"].aria("disabled", not sandbox.can_undo)
        panel["redo"].aria("disabled", not sandbox.can_redo)
        panel["gravity"].aria("pressed", sandbox.engine.gravity)
        panel["drill"].aria("pressed", sandbox.drill)
        self.root.attr("data-gravity", sandbox.engine.gravity)

    def _repeat(self, fault: Fault) -> None:
        self.sync(dom.stamp())
        piece = fault.lock.piece
        move = Move(piece, fault.lock.spin, hold=piece.kind != self.sandbox.engine.falling.kind)
        self._show_hint(Hint(move, f"{extra_presses(fault.extra)}. Again, like this:"))

    def entered(self, phase: Phase) -> None:
        if phase is Phase.OVER:
            self.say("No room for the piece. Undo, edit or restart.")
        else:
            waiting = phase is Phase.PAUSED and not self._easel.active
            self.say("Paused. Move the piece to go on." if waiting else "")

    def frame(self, stamp: float) -> bool:
        moving = super().frame(stamp)
        engine = self.sandbox.engine
        if self._hint and (engine.piece, engine.can_hold) != self._hinted_from:
            self._show_hint(self._hint)
        return moving and (engine.gravity or self.session.holding)

    def key(self, code: str, repeat: bool, stamp: float) -> bool:
        if self._easel.active and self._easel.key(code, repeat, stamp):
            return True
        control = self.keymap.for_key(code)
        rewinding = control is not None and control.name in ("undo", "redo")
        return super().key(code, repeat and not rewinding, stamp)

    def _shortcut(self, event: dom.Js) -> None:
        """The system's own undo and redo, which go by letter and which the shell leaves alone."""
        if self.app.screen is not self or not getattr(event, "key", ""):
            return
        if event.defaultPrevented or not (event.ctrlKey or event.metaKey):  # Ctrl may be bound.
            return
        letter = event.key.lower()
        if letter in ("z", "y") and not self.app.covered:
            event.preventDefault()
            (self.do_redo if letter == "y" or event.shiftKey else self.do_undo)("", event.timeStamp)

    def use(self, source: str, control: Control, stamp: float) -> None:
        if control.press and self._easel.active:
            return
        if control.press and self.session.phase is Phase.PAUSED:
            self.happened(self.session.start(stamp))
        super().use(source, control, stamp)

    def release(self, source: str, stamp: float) -> None:
        self._easel.release(source)
        super().release(source, stamp)

    def do_pause(self, value: str, stamp: float) -> None:
        if not self._easel.active:
            super().do_pause(value, stamp)

    def suspend(self, stamp: float) -> None:
        """Let go of the keys, stop the clock if anything would fall, and keep the position."""
        self._easel.lift()
        if self.sandbox.engine.gravity:
            super().suspend(stamp)
        else:
            self.happened(self.session.freeze(stamp))
            self.session.thaw(stamp)
        if (link := self.sandbox.link) != self.app.settings[LAST_POSITION]:
            self.app.settings[LAST_POSITION] = link

    def close(self) -> None:
        super().close()
        self._drop_hint()

    def refresh(self) -> None:
        self._legend.refresh()
        self.sandbox.configure(self._options())
        self.sync(dom.stamp())
        self._note.refresh()
        super().refresh()

    def do_hint(self, _value: str, stamp: float) -> None:
        if self._easel.active:
            self.do_edit("", stamp)
        if not self.sandbox.engine.over:
            work = hints.find(self.sandbox.engine, self.app.settings[PREVIEWS])
            self._thinker.start(work, self._show_hint)

    def _show_hint(self, hint: Hint) -> None:
        engine = self.sandbox.engine
        if way := hints.way(engine, hint.move):
            self._hint, self._hinted_from = hint, (engine.piece, engine.can_hold)
            self.view.board.outline(hint.move.piece.cells)
            self._note.advise(hint.reason, way)
        else:
            self._drop_hint()
            self._note.tell("That place is out of reach now. Ask again, or undo.")

    def _drop_hint(self) -> None:
        self._thinker.cancel()
        self._hint = None
        if not self._easel.active:
            self.view.board.outline(())
            self._note.rest(self.sandbox.drill)

    def do_undo(self, _value: str, stamp: float) -> None:
        self.sandbox.undo()
        self.sync(stamp)

    def do_redo(self, _value: str, stamp: float) -> None:
        self.sandbox.redo()
        self.sync(stamp)

    def do_restart(self, _value: str, stamp: float) -> None:
        self.sandbox.restart()
        self.sync(stamp)

    def do_gravity(self, _value: str, stamp: float) -> None:
        self.app.settings[GRAVITY] = not self.app.settings[GRAVITY]
        self.sandbox.configure(self._options())
        self._take_up(stamp, waiting=self._easel.active)

    def do_drill(self, _value: str, _stamp: float) -> None:
        self.sandbox.drill = not self.sandbox.drill
        self._drop_hint()
        self.happened([])

    def do_edit(self, _value: str, stamp: float) -> None:
        self._easel.activate(not self._easel.active)
        self.suspend(stamp)
        self._drop_hint()
        self.entered(self.session.phase)

    def do_brush(self, mark: str, _stamp: float) -> None:
        self._easel.choose(mark)

    def do_wipe(self, _value: str, stamp: float) -> None:
        self.sandbox.edit(rows=())
        self.sync(stamp)

    def do_position(self, _value: str, stamp: float) -> None:
        self.suspend(stamp)
        Setup.show(self.app, "position")

    def do_fresh(self, _value: str, stamp: float) -> None:
        self.sandbox.load([Diagram()], dom.new_seed())
        self.sync(stamp)


SCREEN = PracticeScreen
