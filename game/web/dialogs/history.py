"""History: for each game and mode, a chart of progress, the best runs and the recent ones."""

from typing import TYPE_CHECKING

from game.arcade import backup, chart
from game.arcade.records import TOP_RUNS, Record, ranked
from game.arcade.text import category_name, clock
from game.registry import GAMES
from game.web import dom
from game.web.dialogs.base import Dialog
from game.web.dom import Node, make
from game.web.hosting import GameScreen
from game.web.shell import files

if TYPE_CHECKING:
    from game.web.app import App


class History(Dialog):
    title = "History"

    def __init__(self, app: "App", name: str) -> None:
        super().__init__(app, name)
        self._page = dom.Fragment("dialogs/history")
        self.body.fill(self._page)
        self._game = next(iter(GAMES))
        style = {"dateStyle": "medium", "timeStyle": "short"}
        self._dates = dom.window.Intl.DateTimeFormat.new(None, dom.plain(style))

    def fill(self) -> None:
        screen, category = self.app.screen, None
        if isinstance(screen, GameScreen):
            self._game, category = screen.game, screen.view.engine.category
        elif runs := self.app.profile.records.runs():
            self._game = runs[0].game
        titles = {name: entry.title for name, entry in GAMES.items()}
        self._page["games"].fill(*_choices("game", titles, self._game))
        self._list_modes(category)

    def do_game(self, game: str, _stamp: float) -> None:
        self._game = game
        self._list_modes(None)

    def _list_modes(self, wanted: str | None) -> None:
        categories = list(
            dict.fromkeys(r.category for r in self.app.profile.records.runs(self._game))
        )
        category = wanted if wanted in categories else next(iter(categories), "")
        names = {name: category_name(name) for name in sorted(categories)}
        self._page["modes"].fill(*_choices("mode", names, category or ""))
        self._page["modes"].show(categories and categories != ["standard"])
        self.do_mode(category or "", 0)

    def do_mode(self, category: str, _stamp: float) -> None:
        page, runs = self._page, self.app.profile.records.runs(self._game, category)
        best = ranked(runs)
        page["empty"].show(not runs)
        page["runs"].show(runs)
        page["best"].fill(*map(self._row, best[:TOP_RUNS]))
        page["best-title"].show(best)
        page["recent"].fill(*map(self._row, runs))
        page["chart"].element.innerHTML = _progress(best) if len(best) > 1 else ""

    def _row(self, run: Record) -> Node:
        links = (
            make("a", label, href=f"#{name}={run.link}", class_="button")
            for label, name in (("Watch", "replay"), ("Race", "race"))
        )
        words = make("p", "", make("b", run.text), make("small", self._dates.format(run.at)))
        return make("li", "", words, *links)

    def do_export(self, _value: str, _stamp: float) -> None:
        files.save_json("stackade-backup.json", backup.export(self.app.profile))


def _choices(name: str, labels: dict[str, str], chosen: str) -> list[Node]:
    return [
        make(
            "label",
            label,
            make(
                "input",
                type="radio",
                name=name,
                data_input=name,
                value=value,
                checked=value == chosen,
            ),
        )
        for value, label in labels.items()
    ]


def _progress(best_first: list[Record]) -> str:
    runs = sorted(best_first, key=lambda run: run.at)
    results = [(number, run.result or 0) for number, run in enumerate(runs, 1)]
    timed = runs[0].timed
    better = min if timed else max
    so_far = [(number, better(result for _, result in results[:number])) for number, _ in results]
    seconds = [[(x, y / 1000 if timed else y) for x, y in line] for line in (so_far, results)]
    y = chart.Axis(
        "Score, and best so far",
        lambda v: f"{v / 1000:g}k" if v >= 10_000 else f"{v:,g}",
        whole=True,
    )
    if timed:
        y = chart.Axis("Time, and best so far", lambda v: clock(int(v * 1000), 0), whole=True)
    return chart.svg(
        f"Results of {len(runs)} runs, from {runs[0].text} to {runs[-1].text}",
        chart.Axis("Run", whole=True),
        y,
        [chart.Series(seconds[0]), chart.Series(seconds[1], "dots", "muted")],
        size=(400, 190),
    )


DIALOG = History
