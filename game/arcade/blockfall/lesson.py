"""The gestures, taught during a player's first game on a touch screen. The game never waits."""

from game.arcade.settings import Setting, Settings

TEACH = Setting("blockfall.teach", "Teach the gestures", True, "In your next game.")
PROMPTS = {
    "move": "Drag sideways to move",
    "cw": "Tap to turn",
    "soft_drop": "Drag down to lower",
    "hard_drop": "Flick down to drop",
    "hold": "Flick up to hold",
}
PATIENCE = 8
"""Pieces placed with nothing new tried, after which the player evidently prefers the buttons."""


class Lesson:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._left: list[str] = []
        self._idle = 0

    @property
    def step(self) -> str | None:
        """The gesture to ask for, as a key of `PROMPTS`."""
        return self._left[0] if self._left else None

    def begin(self, *, has_hold: bool) -> None:
        """A game is about to be played. A lesson that the last one cut short goes on."""
        if not self._settings[TEACH]:
            self._left = []
            return
        self._left = [step for step in self._left or PROMPTS if has_hold or step != "hold"]

    def tried(self, control: str) -> bool:
        """A gesture was made, asked for or not. Says whether that finished the lesson."""
        step = "move" if control in ("left", "right") else control
        if step not in self._left:
            return False
        self._left.remove(step)
        self._idle = 0
        if not self._left:
            self._end()
        return not self._left

    def placed(self) -> None:
        self._idle += 1
        if self._left and self._idle > PATIENCE:
            self._end()

    def _end(self) -> None:
        self._left, self._idle = [], 0
        self._settings[TEACH] = False
