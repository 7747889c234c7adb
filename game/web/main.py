"""The page's entry point."""

from game.web import dom
from game.web.app import App
from game.web.shell.listeners import listen

REHEARSE_AFTER_MS = 200


def main() -> None:
    app = App()
    listen(app)
    app.router.follow()
    dom.later(REHEARSE_AFTER_MS, _rehearse)


def _rehearse() -> None:
    from game.arcade.rehearsal import rehearse  # Not needed before the first frame.

    dom.Worker().start(rehearse(), lambda _: None)
