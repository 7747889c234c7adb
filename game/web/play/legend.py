"""A game's keys as they are bound now, for the stage, the start card and Help."""

from game.arcade.controls import KeyMap
from game.core.engine import Engine
from game.web import dom
from game.web.parts import term
from game.web.shell import key_labels


def key_rows(keymap: KeyMap, engine: Engine | None) -> list[dom.Node]:
    """The children of a `<dl>`: one for each control that has a key and a use in this game."""
    rows = []
    for name, control in keymap.controls.items():
        if not control.listed or (engine and control.press and not engine.allows(control.press)):
            continue
        if keys := [dom.make("kbd", key_labels.label(key)) for key in keymap.keys(name)]:
            rows.append(term(control.label, "", *keys))
    return rows


class Legend(dom.Fragment):
    """Takes the place of the `keys` slot of `parent`."""

    def __init__(self, keymap: KeyMap, parent: dom.Fragment) -> None:
        super().__init__("play/legend")
        self._keymap = keymap
        self._engine: Engine | None = None
        parent.put("keys", self)
        self.refresh()
        key_labels.learn(self.refresh)

    def follow(self, engine: Engine) -> None:
        """List only the keys that this game's rules have a use for."""
        before, self._engine = self._engine, engine
        if before is None or before.options != engine.options:
            self.refresh()

    def refresh(self) -> None:
        self.fill(*key_rows(self._keymap, self._engine))
