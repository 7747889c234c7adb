"""Tower Stack's stage, in plain elements. One unit of the track is 1% of its width."""

from collections.abc import Sequence

from game.arcade.play.controls import PAUSE, RESTART, Control
from game.arcade.text import clock
from game.core.engine import Event
from game.core.span import Span
from game.tower.engine import BASE, GOAL, LIVES, POINTS, TRACK, Missed, Placed, Stepped, Tower
from game.web import dom
from game.web.shell.sound import Tone, arpeggio, note
from game.web.view import Host, Summary, View

LEVELS = GOAL + 2
"""Block heights in the stage: the base, the goal, and room above."""
SCALE = (0, 2, 4, 7, 9, 12)
STEP = Tone(1200, 25, "triangle", 0.06)
THUD = Tone(170, 260, "triangle", 0.5, to_hz=55)
WON = arpeggio(12, 16, 19, 24)
LOST = arpeggio(-1, -4, -9, step_ms=140)


def _place(node: dom.Node, span: Span, level: int) -> None:
    node.style("left", f"{span.start}%")
    node.style("width", f"{span.width}%")
    node.style("bottom", f"{100 * level / LEVELS:.3f}%")
    node.attr("data-x", span.start)
    node.attr("data-width", span.width)
    node.attr("data-level", level)


class TowerView(View[Tower]):
    controls = (
        Control("drop", "Drop", ("Space", "Enter"), "drop", buttons=(0,)),
        Control("step_left", "Step left", ("ArrowLeft",), "step_left", buttons=(14,)),
        Control("step_right", "Step right", ("ArrowRight",), "step_right", buttons=(15,)),
        PAUSE,
        RESTART,
    )
    waits = False

    def __init__(self, host: Host, game: str) -> None:
        super().__init__(host, game)
        self._blocks = [dom.make("i", class_="block", data_testid="block") for _ in range(GOAL + 1)]
        self._shown = 0

    def show(self, engine: Tower) -> None:
        super().show(engine)
        self.root["offcut"].show(False)
        self.root["tower"].fill()
        self._shown = 0
        if self.host.live and not engine.placed:
            self.host.say("Drop the block when it is over the tower.")

    def react(self, events: Sequence[Event]) -> None:
        play, engine = self.app.sound.play, self.engine
        for event in events:
            match event:
                case Placed(block, offcut):
                    play(*WON if engine.complete else [Tone(note(12 + SCALE[block.level]), 260)])
                    self._let_fall(offcut, block.level)
                    cut = f"Cut {offcut.width}, kept {block.width}" if offcut else "Perfect fit"
                    self.host.say(
                        f"{cut}. +{POINTS}{'. Tower complete!' if engine.complete else ''}"
                    )
                case Missed(lost, level):
                    play(THUD, *LOST if engine.over else ())
                    self._let_fall(lost, level)
                    more = (
                        "again: deadlock."
                        if engine.over
                        else "the tower. One more miss ends the run."
                    )
                    self.host.say(f"Missed {more}")
                case Stepped():
                    play(STEP)

    def _let_fall(self, piece: Span | None, level: int) -> None:
        offcut = self.root["offcut"]
        offcut.show(piece)
        if piece:
            _place(offcut, piece, level)
            offcut.attr("data-side", "left" if piece.start < self.engine.top.x else "right")
            offcut.pulse()

    def draw(self, time: int, stamp: float) -> bool:
        engine, root = self.engine, self.root
        top = engine.top
        for block in engine.blocks[self._shown :]:
            _place(self._blocks[block.level], Span(block.x, block.width), block.level)
            root["tower"].element.append(self._blocks[block.level].element)
        self._shown = len(engine.blocks)

        root["moving"].show(not engine.over)
        _place(root["moving"], Span(engine.x, top.width), top.level + 1)
        root["moving"].attr("data-direction", engine.direction)
        heading = "Right" if engine.direction > 0 else "Left"
        root["direction"].text("Stopped" if engine.over else f"{heading} ×{engine.speed}")  # noqa: RUF001
        root["top"].text(f"x {top.x} · {top.width} wide")
        root["progress"].text(f"{engine.placed} of {GOAL}")
        root["misses"].text(f"{engine.misses} of {LIVES}")
        root["complete"].show(engine.complete)
        root["deadlock"].show(engine.over and not engine.complete)

        aiming = engine.paused and not engine.over
        for step in ("step-left", "step-right"):
            root[step].aria("disabled", not aiming)
        root["drop"].aria("disabled", engine.over)
        root["aim"].show(aiming)
        kept = engine.landing()[0] if aiming else None
        root["kept"].show(kept)
        if kept:
            _place(root["kept"], kept, top.level + 1)
        if aiming:
            outcome = f"leave width {kept.width}" if kept else "miss (width 0)"
            root["aim"].text(f"Paused at x {engine.x}. A drop would {outcome}.")
        return False

    def summary(self) -> Summary:
        engine = self.engine
        return Summary(
            "Tower complete" if engine.complete else "Deadlock",
            [
                ("Blocks", f"{engine.placed} of {GOAL}"),
                ("Width", f"{engine.top.width} of {BASE.width}"),
                ("Time", clock(engine.time, 1)),
            ],
        )

    def paint(self, context: dom.Js, width: int, height: int) -> None:
        unit, row = 2 * width / TRACK, height / (LEVELS + 1)
        for block in self.engine.blocks:
            context.fillStyle = dom.token(f"--level-{block.level}")
            context.beginPath()
            left, top = block.x * unit - width / 2, height - (block.level + 1.5) * row
            context.roundRect(left, top, block.width * unit, row - 4, 8)
            context.fill()


VIEW = TowerView
