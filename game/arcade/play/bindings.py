"""Which inputs work which controls, on one device of one player's. An input has one at most.

An input is a key's code or a pad input's name. Each control's are saved as one setting, and only
once the player has changed them, so that a new default reaches everyone else.
"""

from collections.abc import Mapping

from game.arcade.settings import Setting, Settings

SLOTS = 2
"""Inputs that a control can have."""


class Bindings:
    def __init__(
        self, namespace: str, defaults: Mapping[str, tuple[str, ...]], settings: Settings
    ) -> None:
        self._settings = settings
        self._saved = {
            name: Setting(f"{namespace}.{name}", name, " ".join(inputs))
            for name, inputs in defaults.items()
        }

    def of(self, name: str) -> list[str]:
        """An input bound on a screen with fewer controls may be another's too. The first wins."""
        return [given for given in self._bound(name) if self.owner(given) == name]

    def owner(self, given: str) -> str | None:
        return next((name for name in self._saved if given in self._bound(name)), None)

    def bind(self, name: str, slot: int, given: str | None) -> None:
        """Put an input in one of a control's slots, taking it from wherever it was. None clears."""
        inputs: list[str | None] = [None if other == given else other for other in self.of(name)]
        inputs[slot : slot + 1] = [given]
        if given:
            self.free(given)
        self._save(name, list(filter(None, inputs)))

    def free(self, given: str) -> None:
        for name in self._saved:
            self._save(name, [other for other in self._bound(name) if other != given])

    def reset(self) -> None:
        self._settings.reset(self._saved.values())

    def _bound(self, name: str) -> list[str]:
        return str(self._settings[self._saved[name]]).split()

    def _save(self, name: str, inputs: list[str]) -> None:
        if inputs != self._bound(name):
            self._settings[self._saved[name]] = " ".join(inputs)
