"""The card over the stage: before a run, during a pause, and with the results."""

from typing import TYPE_CHECKING

from game.arcade.play.session import Phase
from game.arcade.text import headline
from game.web import dom, parts
from game.web.play.legend import Legend

if TYPE_CHECKING:
    from game.web.play.screen import PlayScreen


class Overlay:
    def __init__(self, screen: "PlayScreen") -> None:
        self.resumed = False
        """Whether the run has just been read back from storage."""
        self._screen = screen
        self._view = screen.view
        self._root = dom.Fragment("play/overlay")
        self.link_field = self._root["link"].element
        self.legends = [Legend(screen.keymap, place) for place in (self._view.root, self._root)]
        self._view.root.put("overlay", self._root)
        if self._view.menu:
            self._root.put("menu", self._view.menu)

    def has_focus(self) -> bool:
        return bool(self._root.element.contains(dom.document.activeElement))

    def show(self, phase: Phase) -> None:
        self.resumed &= phase is Phase.PAUSED
        view = self._view
        if view.unavailable:
            self._fill("unavailable", "This game cannot run here", view.unavailable, "")
        elif phase is Phase.READY:
            self._fill("ready", *view.intro(), "Start")
        elif self.resumed:
            self._fill("paused", "Welcome back", "Your run is just as you left it.", "Resume")
        elif phase is Phase.PAUSED and not self._screen.session.pause_is_rule:
            self._fill("paused", "Paused", "", "Resume")
        else:
            self._root.show(False)

    def dismiss_welcome(self) -> None:
        """A game that is played while paused needs no Resume: playing on is answer enough."""
        if self.resumed and self._screen.session.pause_is_rule:
            self.resumed = False
            self._root.show(False)

    def show_results(self, verdict: str) -> None:
        screen, root = self._screen, self._root
        summary, figure = self._view.summary(), headline(screen.session.engine)
        record = screen.kept.is_record
        self._fill("over", summary.title, verdict, "Play again")
        root["figure"].text(figure)
        root["record"].show(record)
        root["stats"].fill(*parts.terms(summary.stats))
        root["extra"].fill(*filter(None, [summary.extra]))
        links = parts.replay_links([("Watch", "replay"), *self._view.pages], screen.link)
        engine = screen.session.engine
        if best := screen.app.profile.records.best_run(engine.name, engine.category):
            links += parts.replay_links([("Race best", "race")], best.link)
        root["links"].fill(*links)
        self.link_field.value = dom.page_url(f"#replay={screen.link}")
        root["announce"].text(
            f"{summary.title}: {figure}.{' A new best.' if record else ''} {verdict}"
        )

    def _fill(self, state: str, title: str, line: str, start: str) -> None:
        root = self._root
        root.attr("data-state", state)
        root["title"].text(title)
        root["line"].text(line)
        root["line"].show(line)
        root["start"].text(start)
        root["start"].show(start)
        root["new"].show(state == "paused")
        root["announce"].text("")
        root.show(True)
