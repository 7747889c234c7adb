"""Finesse on the page: a running count if the player wants one, and a line in every result."""

from collections.abc import Sequence

from game.arcade.blockfall.controls import FINESSE
from game.arcade.blockfall.finesse import correction, verdict
from game.blockfall.engine import Blockfall
from game.blockfall.finesse import Finesse, recount
from game.core.engine import Event
from game.web import dom
from game.web.tasks import Slicer
from game.web.view import Host


class FinesseMeter:
    _count: Finesse

    def __init__(self, root: dom.Fragment, host: Host) -> None:
        self.result = dom.make("p", class_="hint", data_testid="finesse-result")
        self._root, self._host = root, host
        self._recounter = Slicer()

    @property
    def _shown(self) -> bool:
        return self._host.live and bool(self._host.app.settings[FINESSE])

    def start(self, engine: Blockfall) -> None:
        self._count = Finesse(engine)
        self._recounter.cancel()
        if run := self._host.played():  # It has been resumed: count what came before from its log.
            from_start = Blockfall(run.seed, run.options)
            self._recounter.start(recount(from_start, run.inputs, run.end), self._caught_up)

    def _caught_up(self, earlier: Finesse) -> None:
        self._count.add(earlier)
        self.draw()

    def follow(self, events: Sequence[Event]) -> list[str]:
        """Returns what there is to say about these events."""
        if not self._host.live or not (fault := self._count.follow(events)) or not self._shown:
            return []
        self._root["finesse"].pulse()
        return [correction(fault)]

    def draw(self) -> None:
        self._root["finesse-fact"].show(self._shown)
        self._root["finesse"].text(f"{self._count.faults:,}")
        self.result.text(verdict(self._count))
