"""Help: the game's own `help.html`, its keys as they are bound now, and what all games share."""

from game.arcade.controls import key_label
from game.web import dom
from game.web.dialogs import layout
from game.web.dialogs.base import Dialog
from game.web.live import LiveScreen
from game.web.parts import term


class Help(Dialog):
    title = "Help"

    def fill(self) -> None:
        self._write()
        layout.learn(self._write)

    def _write(self) -> None:
        screen = self.app.screen
        parts: list[dom.Node] = [dom.Fragment(screen.help)] if screen.help else []
        if isinstance(screen, LiveScreen):
            parts += [dom.Fragment(f"{screen.game}/help"), dom.make("h3", "Keys"), _keys(screen)]
        self.body.fill(*parts, dom.Fragment("dialogs/help"))


def _keys(screen: LiveScreen) -> dom.Node:
    rows = []
    for name, control in screen.keymap.controls.items():
        if keys := [dom.make("kbd", key_label(k, layout.labels)) for k in screen.keymap.keys(name)]:
            rows.append(term(control.label, "", *keys))
    return dom.make("dl", "", *rows, class_="key-list")


DIALOG = Help
