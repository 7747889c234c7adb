"""Settings: the shared ones, the screen's own, and each player's keys and pad.

Each change applies at once.
"""

from game.arcade.play.controls import Push
from game.arcade.settings import SHARED, VOLUME, Group, Setting
from game.registry import GAMES
from game.web import dom
from game.web.app import App
from game.web.dialogs.base import Dialog
from game.web.dialogs.settings.bindings import BindingLists
from game.web.dialogs.settings.groups import Section
from game.web.shell.sound import Tone, note


class SettingsDialog(Dialog):
    title = "Settings"

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app, name)
        self._built: dict[tuple[str, ...], Section] = {}
        self._sections: list[Section] = []
        self._bindings = BindingLists(app, self.root.element)
        dom.listen(self.root.element, "input", self._edited)
        dom.listen(self.root.element, "change", self._edited)
        dom.listen(dom.window, "storage", lambda _: self._show())

    def fill(self) -> None:
        screen = self.app.screen
        groups = [SHARED, *(entry for entry in screen.settings if isinstance(entry, Group))]
        if loose := tuple(entry for entry in screen.settings if isinstance(entry, Setting)):
            groups.append(Group(GAMES[screen.game].title if screen.game else screen.title, loose))
        self._sections = [self._section(group) for group in groups]
        self._bindings.fill([seat.keymap for seat in screen.flow.seats])
        self.body.fill(*self._sections, self._bindings.root)
        self._show()

    def _section(self, group: Group) -> Section:
        key = tuple(setting.name for setting in group.settings)
        if key not in self._built:
            self._built[key] = Section(self.app, group)
        return self._built[key]

    def _show(self) -> None:
        for section in self._sections:
            section.refresh()
        self._bindings.show()

    def _changed(self) -> None:
        self.app.refresh()
        self._show()

    def _edited(self, event: dom.Js) -> None:
        for section in self._sections:
            if setting := section.edit(event.target, finished=event.type == "change"):
                self._changed()
                if setting is VOLUME:
                    self.app.sound.play(Tone(note(12), 90))

    def _group(self, title: str) -> Group:
        return next(section.group for section in self._sections if section.group.title == title)

    def do_preset(self, value: str, _stamp: float) -> None:
        title, _, preset = value.rpartition("/")
        self.app.settings.apply(self._group(title), preset)
        self._changed()

    def do_reset(self, title: str, _stamp: float) -> None:
        self.app.settings.reset(self._group(title).settings)
        self._changed()

    def do_listen(self, slot: str, _stamp: float) -> None:
        self._bindings.listen(int(slot))

    def do_reset_bindings(self, slot: str, _stamp: float) -> None:
        self._bindings.reset(int(slot))

    def push(self, push: Push, stamp: float) -> bool:
        """Return whether a pad's push was ours, and not for steering the focus."""
        extras = (section.extra for section in self._sections if section.extra)
        return self._bindings.push(push) or any(extra.push(push, stamp) for extra in extras)

    def release(self, source: str, stamp: float) -> None:
        for section in self._sections:
            if section.extra:
                section.extra.release(source, stamp)
