"""The figure over the stage while a session counts down, and its beeps."""

from game.web import dom
from game.web.shell.sound import Sound, Tone, note

TICK = Tone(note(12), 110, "triangle", 0.18)
GO = Tone(note(24), 220, "triangle", 0.2)


class Countdown:
    def __init__(self, sound: Sound) -> None:
        self._figure = dom.make("b")
        self.root = dom.make("p", "", self._figure, class_="countdown", data_testid="countdown")
        self.root.attr("role", "status")
        self.root.show(False)
        self._sound = sound
        self._shown = 0

    def draw(self, count: int, running: bool) -> None:
        if count == self._shown:
            return
        self._shown = count
        self.root.show(count)
        if count:
            self._figure.text(str(count))
            self._figure.pulse()
        if running:
            self._sound.play(TICK if count else GO)
