"""The home screen is plain HTML, painted before Python arrives. This only adds the bests."""

from game.arcade.home_card import home_card
from game.arcade.routes import Route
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
            card = home_card(profile, name)
            self._bests[name].text(card.best)
            self._calls[name].text(card.call)


SCREEN = HomeScreen
