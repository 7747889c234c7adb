"""The page's entry point."""

from game.web.app import App
from game.web.shell.listeners import listen


def main() -> None:
    app = App()
    listen(app)
    app.router.follow()
