"""The page's one tracker of days and goals, and its quiet word when a goal is earned.

It is fetched after the page is ready, and never for a game on another site.
"""

from functools import cache

from game.arcade.progress.tracker import Tracker
from game.web import dom
from game.web.app import App
from game.web.tasks import Timer

SHOWN_MS = 5000


@cache
def of(app: App) -> Tracker:
    # A notice of its own, so that it never takes the place of one that matters more.
    notice = dom.make("p", class_="notice earned", data_testid="goal-earned", hidden=True)
    dom.by_id("notice").element.after(notice.element)
    fade = Timer(lambda: notice.show(False))

    def announce(text: str) -> None:
        notice.text(text)
        notice.show(True)
        fade.start(SHOWN_MS)

    return Tracker(app.device, announce, lambda: app.screen.progressed())
