"""Review: how a game of Blockfall went, and the few placements worth trying again."""

from collections.abc import Generator

from game.arcade.blockfall.controls import PATTERNS
from game.arcade.blockfall.practice.hints import sentence
from game.arcade.blockfall.review import report
from game.arcade.routes import Route
from game.arcade.text import clock, run_name
from game.blockfall.coach.reasons import why
from game.blockfall.coach.review import Review, Verdict, review
from game.blockfall.engine import Blockfall
from game.core.errors import BadData
from game.replay.model import Replay
from game.web import dom
from game.web.app import App
from game.web.blockfall.board import Board
from game.web.parts import terms
from game.web.screen import Screen
from game.web.tasks import Slicer

GRAPH_HEIGHT = 220


class ReviewScreen(Screen):
    title = "Review"
    help = "blockfall/review/help"
    root: dom.Fragment
    _replay: Replay

    def __init__(self, app: App, game: str | None = None) -> None:
        self.app = app
        self.root = dom.Fragment("blockfall/review/screen")
        self._slicer = Slicer()
        self._review: Review | None = None
        self._width = 320
        dom.on_resize(self.root["graph"].element, self._resized)

    def check(self, route: Route) -> None:
        if route.game != Blockfall.name:
            raise BadData("only a game of Blockfall can be reviewed")

    def open(self, route: Route) -> None:
        assert route.replay
        self._replay = route.replay
        self.root["run"].text(run_name(Blockfall.name, route.replay.start().category))
        self.root["watch"].attr("href", f"#replay={route.packed}")
        self.do_review("", 0)

    def close(self) -> None:
        self._slicer.cancel()

    def do_review(self, _value: str, _stamp: float) -> None:
        self._review = None
        self._enter("working", "The coach is going through the game…")
        self._progress(0)
        self._slicer.start(self._work(), self._done, self._progress)

    def do_cancel(self, _value: str, _stamp: float) -> None:
        self._slicer.cancel()
        self._enter("cancelled", "The review was cancelled.")

    def _enter(self, state: str, status: str) -> None:
        root, working = self.root, state == "working"
        root.attr("data-state", state)
        root["status"].text(status)
        root["progress"].show(working)
        if state == "done" and root["toggle"].element == dom.document.activeElement:
            root["watch"].element.focus()
        root["toggle"].show(state != "done")
        root["toggle"].text("Cancel" if working else "Start again")
        root["toggle"].attr("data-do", "cancel" if working else "review")

    def _progress(self, done: float) -> None:
        self.root["progress"].attr("value", int(done * 100))

    def _work(self) -> Generator[float, None, tuple[Review, list[dom.Node]]]:
        yield 0
        replay = self._replay
        result = yield from review(
            Blockfall(replay.seed, replay.options), replay.inputs, replay.end
        )
        cards = []
        for mistake in result.mistakes[:5]:
            cards.append(self._card(mistake))
            yield 1
        return result, cards

    def _done(self, made: tuple[Review, list[dom.Node]]) -> None:
        self._review, cards = made
        self._enter("done", "The review is ready.")
        self.root["figures"].fill(*terms(report.figures(self._review)))
        self.root["heading"].text(report.heading(self._review))
        self.root["mistakes"].fill(*cards)
        self._draw_graph()

    def _resized(self, width: float, _height: float) -> None:
        if int(width) != self._width:
            self._width = int(width)
            self._draw_graph()

    def _draw_graph(self) -> None:
        if self._review:
            self.root["graph"].element.innerHTML = report.graph(
                self._review, self._width, GRAPH_HEIGHT
            )

    def _card(self, mistake: Verdict) -> dom.Node:
        card, turn = dom.Fragment("blockfall/review/mistake"), mistake.turn
        card["title"].text(f"Piece {turn.number:,}")
        card["time"].text(clock(turn.time, 0))
        card["retry"].attr("href", report.retry_link(mistake))
        card["retry"].attr("aria-label", f"Try from here: piece {turn.number}")
        better, *then = mistake.better
        merit = why(turn.situation, better, then)
        sides = ("yours", turn.move, mistake.fault), ("coach", better, merit)
        for side, move, reason in sides:
            columns = sorted({x + 1 for x, _ in move.piece.cells})
            board = Board(f"{move.piece.kind} placed in columns {columns[0]} to {columns[-1]}")
            board.marked = self.app.settings[PATTERNS]
            board.crop(report.rows_shown(mistake))
            board.stack(turn.game.well.rows)
            board.piece(move.piece)
            board.outline(move.piece.cells)
            card.put(side, board)
            card[side].text(sentence(f"holds, and {reason}" if move.hold else reason))
        return card


SCREEN = ReviewScreen
