"""Settings: the shared ones, the game's own, and its keys. Each change applies at once."""

from game.arcade.play.controls import RESERVED, SLOTS, KeyMap
from game.arcade.settings import SHARED, VOLUME, Setting
from game.registry import GAMES
from game.web import dom
from game.web.app import App
from game.web.dialogs.base import Dialog
from game.web.dom import Js, Node, make
from game.web.parts import radios, term
from game.web.shell import key_labels
from game.web.shell.sound import Tone, note


class SettingsDialog(Dialog):
    title = "Settings"

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app, name)
        self._rows: dict[str, tuple[Setting, Node]] = {}
        self._keymap: KeyMap | None = None
        self._slots: dict[tuple[str, int], Node] = {}
        self._listening: tuple[str, int] | None = None
        dom.listen(self.root.element, "input", self._changed)
        dom.listen(self.root.element, "keydown", self._key_down)

    def fill(self) -> None:
        screen = self.app.screen
        self._rows, self._slots, self._keymap, self._listening = {}, {}, None, None
        parts = [self._row(setting) for setting in SHARED]
        if screen.game and screen.settings:
            parts.append(make("h3", GAMES[screen.game].title))
            parts += [self._row(setting) for setting in screen.settings]
        for seat in screen.flow.seats[:1]:
            self._keymap = seat.keymap
            parts.append(self._keys(seat.keymap))
            key_labels.learn(self._label_keys)
        self.body.fill(*parts)

    def _row(self, setting: Setting) -> Node:
        value, name = self.app.settings[setting], setting.name
        words = make(
            "span", setting.label, *([make("small", setting.hint)] if setting.hint else [])
        )
        readout = make("span", setting.text(value), class_="readout", aria_hidden="true")
        self._rows[name] = setting, readout
        if setting.choices:
            choices = radios(name, setting.choices, value)
            group = make(
                "div", "", *choices, class_="segments", role="radiogroup", aria_label=setting.label
            )
            return make("div", "", words, group, class_="setting")
        if setting.limits:
            low, high = setting.limits
            slider = make("input", type="range", name=name, min=low, max=high, value=value)
            return make("label", "", words, readout, slider, class_="setting")
        switch = make("input", type="checkbox", role="switch", name=name, checked=value)
        return make("label", "", words, switch, class_="setting")

    def _changed(self, event: Js) -> None:
        control = event.target
        setting, readout = self._rows[control.name]
        kind = type(setting.default)
        value = bool(control.checked) if kind is bool else kind(control.value)
        self.app.settings[setting] = value
        readout.text(setting.text(value))
        self.app.refresh()
        if setting is VOLUME:
            self.app.sound.play(Tone(note(12), 90))

    def _keys(self, keymap: KeyMap) -> Node:
        section = dom.Fragment("dialogs/keys")
        rows = []
        for name, control in keymap.controls.items():
            for slot in range(SLOTS):
                self._slots[name, slot] = make(
                    "button", class_="key", data_do="listen", data_value=f"{name} {slot}"
                )
            slots = (self._slots[name, slot] for slot in range(SLOTS))
            rows.append(term(control.label, "", *slots))
        section["list"].fill(*rows)
        self._label_keys()
        return section

    def _label_keys(self) -> None:
        for (name, slot), button in self._slots.items():
            assert self._keymap
            keys, listening = self._keymap.keys(name), self._listening == (name, slot)
            label = key_labels.label(keys[slot]) if slot < len(keys) else "None"
            shown = "Press a key" if listening else label
            title = f"{self._keymap.controls[name].label}: key {slot + 1}"
            button.text(shown)
            button.aria("pressed", listening)
            button.attr("data-empty", slot >= len(keys))
            button.attr("title", title)
            button.attr("aria-label", f"{title}, {shown}")

    def do_listen(self, value: str, _stamp: float) -> None:
        name, slot = value.split()
        self._listening = name, int(slot)
        self._slots[self._listening].element.focus()  # Safari does not focus a clicked button.
        self._label_keys()

    def do_reset_keys(self, _value: str, _stamp: float) -> None:
        assert self._keymap
        self._keymap.reset()
        self.app.refresh()
        self._label_keys()

    def _key_down(self, event: Js) -> None:
        if self._listening is None or self._keymap is None or event.repeat:
            return
        if event.code != "Tab":
            event.preventDefault()
        if event.code not in RESERVED:
            key = None if event.code in ("Backspace", "Delete") else event.code
            self._keymap.bind(*self._listening, key)
            self.app.refresh()
        self._listening = None
        self._label_keys()


DIALOG = SettingsDialog
