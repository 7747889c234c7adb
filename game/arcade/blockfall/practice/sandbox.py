"""Practice: a game that can be taken back, edited and set up.

History is a list of moments, each the start of a piece's turn, and a cursor into it. Every change
adds a moment, so that any of them can be undone: a placement, a stroke of the editor, a new queue,
an import, a restart. An engine is never wound back; going to a moment plays on a copy of its own.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.arcade.blockfall.practice import links
from game.arcade.blockfall.practice.scene import Scene, Staged
from game.blockfall.engine import Blockfall
from game.blockfall.events import Locked
from game.blockfall.finesse import Fault, Finesse
from game.blockfall.pieces import WIDTH
from game.blockfall.well import EMPTY, EMPTY_ROW
from game.core.engine import Event, Options


class Moment(NamedTuple):
    scene: Scene
    played: Blockfall | None = None
    """None for a position that was set up rather than played to."""
    page: int = 0
    """Which page of a fumen it is, from 1. Play from an earlier page leaves it in place."""


class Sandbox:
    engine: Blockfall
    """Replaced by everything but play: compare it to see whether the game has jumped."""
    _finesse: Finesse
    _turn: tuple[int, bool]

    def __init__(self, scenes: Sequence[Scene], options: Options) -> None:
        """`options` are the engine's: gravity and the handling of held keys."""
        self.drill = False
        """Whether a piece placed with extra presses is taken back."""
        self._options = options
        self._stroking = False
        self.begin(scenes)

    @property
    def scene(self) -> Scene:
        """The position now, with the piece back at its spawn."""
        return self._moments[self._at].scene if self.engine.over else Scene.of(self.engine)

    @property
    def link(self) -> str:
        return links.link(self.scene)

    @property
    def page(self) -> tuple[int, int]:
        """Which page of a fumen is showing, or else 0, and how many there are."""
        page = last = self._moments[self._at].page
        for later in self._moments[self._at + 1 :]:
            if later.page == 1:  # Another fumen, imported since.
                break
            last = later.page or last
        return page, last

    @property
    def can_undo(self) -> bool:
        return self._at > 0 or self._strayed

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._moments) - 1

    @property
    def _strayed(self) -> bool:
        """Whether the hold has been used, or the game lost, since the current moment."""
        return self._turn != (self.engine.pieces, self.engine.can_hold)

    def follow(self, events: Sequence[Event]) -> Fault | None:
        """Take note of what the engine has just done. Returns a finesse fault, if one was made."""
        fault = self._finesse.follow(events)
        if fault and self.drill:
            self._go(self._at)
        elif not self.engine.over and any(type(event) is Locked for event in events):
            self._add(self._now())
            self._turn = self.engine.pieces, self.engine.can_hold
        return fault

    def undo(self) -> None:
        if self.can_undo:
            self._go(self._at - (not self._strayed))

    def redo(self) -> None:
        if self.can_redo:
            self._go(self._at + 1)

    def restart(self) -> None:
        """Go back to the position that was last set up."""
        start = next(m for m in reversed(self._moments[: self._at + 1]) if m.played is None)
        if start != self._moments[self._at]:
            self._add(start)
        self._go(self._at)

    def begin(self, scenes: Sequence[Scene]) -> None:
        """As `load`, with nothing to undo."""
        self._moments: list[Moment] = []
        self._at = -1
        self.load(scenes)

    def load(self, scenes: Sequence[Scene]) -> None:
        """Start from the first of these. Redo turns the pages."""
        pages = [Moment(scene, page=number) for number, scene in enumerate(scenes, 1)]
        self._moments[self._at + 1 :] = pages
        self._go(self._at + 1)

    def configure(self, options: Options) -> None:
        if options != self._options:
            self._options = options
            self._go(self._at, None if self.engine.over else self._now())

    def edit(self, **changes: Any) -> None:
        """Change the `rows`, `queue` or `hold` of the position."""
        if (scene := self.scene._replace(**changes)) != self.scene:
            self._set_up(scene)

    def mark_at(self, x: int, y: int) -> str:
        rows = self.scene.rows
        return rows[y][x] if y < len(rows) else EMPTY

    def paint(self, x: int, y: int, mark: str) -> None:
        """Set one cell. All that is painted until `lift` is undone as one."""
        if not 0 <= x < WIDTH or y < 0 or self.mark_at(x, y) == mark:
            return
        scene = self.scene
        rows = [*scene.rows, *[EMPTY_ROW] * (y + 1 - len(scene.rows))]
        rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
        while rows and rows[-1] == EMPTY_ROW:
            rows.pop()
        self._at -= self._stroking
        self._set_up(scene._replace(rows=tuple(rows)))
        self._stroking = True

    def lift(self) -> None:
        self._stroking = False

    def _set_up(self, scene: Scene) -> None:
        """A position that has been changed by hand keeps its rules, but not its score or chain."""
        swap = "off" if scene.swap == "off" else "ready"
        plain = Scene(*scene.diagram, scene.seed, scene.bags, scene.rules, scene.previews, swap)
        self._add(Moment(plain))
        self._go(self._at)

    def _now(self) -> Moment:
        return Moment(self.scene, self.engine.copy())

    def _add(self, moment: Moment) -> None:
        self._at += 1
        pages = [later for later in self._moments[self._at :] if later.page > 1]
        self._moments[self._at :] = [moment._replace(page=0), *pages]

    def _go(self, at: int, instead: Moment | None = None) -> None:
        scene, played, _ = instead or self._moments[at]
        game = played.afresh(self._options) if played else Staged(scene, self._options)
        if instead is None:
            self._turn = game.pieces, game.can_hold
        self.engine, self._at, self._stroking = game, at, False
        self._finesse = Finesse(game)
