"""The home screen is plain HTML, painted before Python arrives. This only adds the bests."""

from game.arcade.routes import Route
from game.arcade.text import category_name
from game.registry import GAMES
from game.web import dom
from game.web.app import App
from game.web.screen import Screen


class HomeScreen(Screen):
    def __init__(self, app: App, game: str | None = None) -> None:
        self.app = app
        self.root = app.router.home
        find = self.root.element.querySelector
        find('[data-do="pick_file"]').disabled = False  # Unlike the links, it needs Python.
        self._bests = {name: dom.Node(find(f'[data-best="{name}"]')) for name in GAMES}
        self._calls = {name: dom.Node(find(f'[data-call="{name}"]')) for name in GAMES}

    def open(self, route: Route) -> None:
        self.refresh()

    def refresh(self) -> None:
        profile = self.app.profile
        for name in GAMES:
            text = "No best yet"
            for best in profile.records.bests(name)[:1]:
                mode = "" if best.category == "standard" else f" · {category_name(best.category)}"
                text = f"Best {best.text}{mode}"
            self._bests[name].text(text)
            self._calls[name].text("Resume" if profile.unfinished.slots(name) else "Play")


SCREEN = HomeScreen
