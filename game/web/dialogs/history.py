"""History: for each game and mode, a chart of progress, the best runs and the recent ones."""

from game.arcade.saving import backup, history_chart
from game.arcade.saving.records import TOP_RUNS, Record, ranked
from game.arcade.text import category_name
from game.registry import GAMES
from game.web import dom, parts
from game.web.app import App
from game.web.dialogs.base import Dialog
from game.web.dom import Node, make
from game.web.shell import files


class History(Dialog):
    title = "History"

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app, name)
        self._page = dom.Fragment("dialogs/history")
        self.body.fill(self._page)
        self._game = next(iter(GAMES))
        style = {"dateStyle": "medium", "timeStyle": "short"}
        self._dates = dom.window.Intl.DateTimeFormat.new(None, dom.plain(style))

    def fill(self) -> None:
        category = None
        if engine := self.app.screen.flow.engine:
            self._game, category = engine.name, engine.category
        elif played := self.app.profile.records.played():
            self._game, _ = played[0]
        titles = {name: entry.title for name, entry in GAMES.items()}
        self._page["games"].fill(*parts.radios("game", titles, self._game, data_input="game"))
        self._list_modes(category)

    def do_game(self, game: str, _stamp: float) -> None:
        self._game = game
        self._list_modes(None)

    def _list_modes(self, wanted: str | None) -> None:
        played = self.app.profile.records.played()
        categories = [category for game, category in played if game == self._game]
        category = wanted if wanted in categories else next(iter(categories), "")
        names = {name: category_name(name) for name in sorted(categories)}
        self._page["modes"].fill(*parts.radios("mode", names, category, data_input="mode"))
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
        page["chart"].element.innerHTML = history_chart.svg(runs)

    def _row(self, run: Record) -> Node:
        links = parts.replay_links([("Watch", "replay"), ("Race", "race")], run.link)
        words = make("p", "", make("b", run.text), make("small", self._dates.format(run.at)))
        return make("li", "", words, *links)

    def do_export(self, _value: str, _stamp: float) -> None:
        files.save_json("stackade-backup.json", backup.export(self.app.profile))


DIALOG = History
