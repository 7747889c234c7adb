"""Blockfall on the page: the well, the trays and the figures, and the answer to each event."""

from collections.abc import Sequence

from game.arcade.blockfall import splits, words
from game.arcade.blockfall.controls import (
    CONTROLS,
    GHOST,
    PATTERNS,
    PREVIEWS,
    SETTINGS,
    with_handling,
)
from game.arcade.blockfall.words import Callout
from game.arcade.routes import daily_seed
from game.blockfall.engine import Blockfall
from game.blockfall.events import (
    Cleared,
    Dropped,
    Ended,
    Held,
    LevelledUp,
    Locked,
    Moved,
    Split,
    Turned,
)
from game.core.engine import Event, Options
from game.web import dom
from game.web.blockfall import sounds
from game.web.blockfall.board import Board, Tray, paint
from game.web.blockfall.effects import Effects
from game.web.blockfall.finesse import FinesseMeter
from game.web.blockfall.menu import Menu
from game.web.blockfall.touch import Gestures
from game.web.parts import term
from game.web.shell.sound import Tone
from game.web.tasks import Slicer, Timer
from game.web.view import Host, Summary, View

DANGER_ROWS = 16
SPLITS_AFTER_MS = 100
"""The best run is replayed for its splits only once the new one is on the screen."""
MOST_TONES = 8
"""A fast replay brings many events a frame, and only the latest are worth hearing."""


class BlockfallView(View[Blockfall]):
    controls = CONTROLS
    settings = SETTINGS
    pages = (("Review", "review"),)
    menu: Menu

    def __init__(self, host: Host, game: str) -> None:
        super().__init__(host, game)
        self.board = Board()
        self.root.put("board", self.board)
        self.menu = Menu()
        self.gestures = Gestures(self.root["well"], host)
        self._effects = Effects(self.root, self.board)
        self._finesse = FinesseMeter(self.root, host)
        self._hold = Tray(self.root["hold"], "Held")
        self._next = Tray(self.root["next"], "Next")
        self._best_link = ""
        self._best_splits: list[int] = []
        self._split_finder = Timer(self._find_best_splits)
        self._replayer = Slicer()
        self._forced_colours = dom.window.matchMedia("(forced-colors: active)")
        self._danger = False
        self._stale = True
        """Whether anything but the piece and the clock may have changed since the last frame."""
        self._piece_shown: object = None
        self._tenths_shown = -1

    def options(self, asked: Options) -> Options:
        return with_handling(asked, self.app.settings)

    def show(self, engine: Blockfall) -> None:
        super().show(engine)
        self._effects.stop()
        self.gestures.cancel()
        self.menu.mark(engine.options)
        self.root.attr("data-mode", engine.options["mode"])
        self.root["lines-label"].text("Dug" if engine.mode.garbage else "Lines")
        self.root["half"].aria("disabled", not engine.mode.modern)
        self._danger = len(engine.well.rows) >= DANGER_ROWS
        self._stale = True
        self._split_finder.start(SPLITS_AFTER_MS)
        self._finesse.start(engine)

    def refresh(self) -> None:
        self._stale = True

    def _find_best_splits(self) -> None:
        engine = self.engine
        racing = self.host.live and engine.timed and engine.mode.lines
        best = self.app.profile.records.best_run(engine.name, engine.category) if racing else None
        link = best.link if best else ""
        if link != self._best_link:
            self._best_link, self._best_splits = link, []
            self._replayer.cancel()
            if link:
                self._replayer.start(splits.splits_of(link), self._take_best_splits)

    def _take_best_splits(self, times: list[int]) -> None:
        self._best_splits, self._stale = times, True
        self.app.wake()

    def react(self, events: Sequence[Event]) -> None:
        tones: list[Tone] = []
        said: list[str] = []
        for event in events:
            if isinstance(event, Moved):
                tones += [sounds.MOVE] if event.right else []
            elif isinstance(event, Turned):
                tones.append(sounds.TURN if event.spin == "none" else sounds.SPIN)
            else:
                self._stale = True
                tones += self._answer(event, said)
        said += self._finesse.follow(events)
        danger = len(self.engine.well.rows) >= DANGER_ROWS
        if danger and not self._danger and not self.engine.over:
            tones += sounds.DANGER
            said.append("Danger")
        self._danger = danger
        if said:
            self.host.say(". ".join(said[-3:]))
        if sounds.SLAM in tones and sounds.LOCK in tones:
            tones.remove(sounds.LOCK)  # It would be drowned, and every tone costs script time.
        if tones:
            self.app.sound.play(*list(dict.fromkeys(tones))[-MOST_TONES:])

    def _answer(self, event: Event, said: list[str]) -> Sequence[Tone]:
        """Start an event's motion, add its words to `said`, and return its sound."""
        effects = self._effects
        match event:
            case Held():
                self.root["hold"].pulse()
                return [sounds.HOLD]
            case Dropped():
                effects.drop(event)
                return [sounds.SLAM]
            case Locked(piece, spin, lines, points):
                self.gestures.cancel()
                effects.lock(piece)
                if name := words.lock_name(lines, spin):
                    said.append(f"{name} +{points:,}")
                if name and not lines:
                    effects.call_out(Callout(name, tone="spin"))
                return [sounds.LOCK]
            case Cleared():
                callout = words.clear_callout(event)
                effects.clear(event, callout.tone)
                if callout.tone != "plain" or callout.detail:
                    effects.call_out(callout)
                if extras := words.bonuses(event):
                    said.append(extras)
                return sounds.clear(event)
            case Split():
                split = splits.compare(self.engine.tally.splits, self._best_splits)[-1]
                said.append(f"{split.label} in {split.time} {split.gap}".strip())
                self.root["split"].pulse()
                effects.glow(split.tone)
                return sounds.LEVEL_UP
            case LevelledUp(level) if not self.engine.timed:
                said.append(f"Level {level}")
                self.root["level"].pulse()
                effects.level_up(level)
                return sounds.LEVEL_UP
            case Ended(finished):
                said.append(words.ending(self.engine))
                return sounds.FINISHED if finished else sounds.TOPPED_OUT
        return ()

    def draw(self, time: int, stamp: float) -> bool:
        engine, root = self.engine, self.root
        if self._stale:
            self._stale = False
            self._piece_shown, self._tenths_shown = None, -1
            self._draw_between_pieces()
        falling = engine.falling
        lock_at = falling.due if falling.grounded and engine.gravity else None
        if (now := (engine.piece, lock_at)) != self._piece_shown:
            self._piece_shown = now
            self.board.piece(engine.piece)
            self.board.ghost(engine.ghost if self.app.settings[GHOST] else None)
            self._effects.count_down(lock_at)
        if time // 100 != self._tenths_shown:
            self._tenths_shown = time // 100
            root["time"].text(words.time_shown(engine, time))
            root["pace"].text(words.per_second(engine.pieces, time))
            root["meter"].style("transform", f"scaleY({words.completion(engine, time):.3f})")
        return False

    def _draw_between_pieces(self) -> None:
        engine, root, settings = self.engine, self.root, self.app.settings
        marked = self.board.marked = settings[PATTERNS] or self._forced_colours.matches
        self.board.stack(engine.well.rows)
        self._hold.draw(engine.hold or "", marked)
        self._next.draw(engine.next[: settings[PREVIEWS]], marked)
        root["hold"].attr("data-spent", not engine.can_hold)
        root["well"].attr("data-danger", self._danger and not engine.over)
        root["well"].attr("data-lost", engine.over and not engine.finished)
        self._finesse.draw()
        root["level"].text(str(engine.level))
        root["lines"].text(words.lines_shown(engine))
        compared = splits.compare(engine.tally.splits, self._best_splits)
        root["split-fact"].show(compared)
        if compared:
            root["split-label"].text(compared[-1].label)
            root["split"].text(compared[-1].gap or compared[-1].time)
            root["split"].attr("data-tone", compared[-1].tone)

    def do_level(self, value: str, _stamp: float) -> None:
        self.menu.choose("level", int(value))

    def do_endless(self, value: str, _stamp: float) -> None:
        self.menu.choose("endless", value == "true")

    def intro(self) -> tuple[str, str]:
        return words.intro(self.engine, daily_seed(dom.date()))

    def summary(self) -> Summary:
        engine = self.engine
        rows = [
            term(split.label, split.time, dom.make("small", split.gap, data_tone=split.tone))
            for split in splits.compare(engine.tally.splits, self._best_splits)
        ]
        self._finesse.draw()
        parts = [self._finesse.result]
        if rows:
            parts.append(dom.make("dl", "", *rows, class_="stats splits", data_testid="splits"))
        elif feats := words.feats(engine):
            parts.append(dom.make("p", feats, class_="hint"))
        extra = dom.make("div", "", *parts)
        return Summary(words.ending(engine), words.statistics(engine), extra)

    def paint(self, context: dom.Js, width: int, height: int) -> None:
        paint(context, self.engine.well.rows, self.board.marked, width, height)


VIEW = BlockfallView
