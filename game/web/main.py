"""The page's entry point."""

from game.web import dom
from game.web.app import App
from game.web.shell.listeners import listen
from game.web.tasks import Slicer


def main() -> None:
    app = App()
    listen(app)
    app.boss.restore(dom.stamp())
    app.router.follow()
    dom.listen(dom.window, "settled", _rehearse)


def _rehearse(_event: dom.Js) -> None:
    """The loader has stored the site for offline use, or has found that it cannot."""
    from game.arcade.rehearsal import rehearse  # Not needed before the first frame.

    Slicer().start(rehearse())
