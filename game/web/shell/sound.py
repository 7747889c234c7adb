"""Sound, synthesised with Web Audio. Views describe tones as data, and this plays them."""

from typing import Literal, NamedTuple

from game.arcade.settings import SOUND, VOLUME, Setting, Settings
from game.web import dom
from game.web.tasks import Timer

_ATTACK_S = 0.004
_SILENCE = 0.0001


class Tone(NamedTuple):
    """A note with a quick attack and a natural decay."""

    hz: float
    ms: int
    wave: Literal["sine", "triangle", "square", "sawtooth"] = "sine"
    gain: float = 0.3
    to_hz: float | None = None
    """Where the pitch slides to."""
    after_ms: int = 0


def note(semitones: int) -> float:
    """The pitch this far above middle C."""
    return float(261.63 * 2 ** (semitones / 12))


def arpeggio(*semitones: int, step_ms: int = 80) -> tuple[Tone, ...]:
    return tuple(
        Tone(note(pitch), 320, "triangle", 0.22, after_ms=index * step_ms)
        for index, pitch in enumerate(semitones)
    )


class Sound:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._context: dom.Js = None
        self._output: dom.Js = None
        self._opening = Timer(self._open)
        self._hushed = False

    def unlock(self) -> None:
        """Call in a gesture: browsers allow sound only after one, and iOS only from within one."""
        if not self._settings[SOUND] or self._hushed:
            return
        if self._context is None:
            if not self._opening.pending:
                self._opening.start(20)  # Opening the device is slow: draw the gesture first.
        elif self._context.state != "running":
            dom.when(self._context.resume(), lambda _: None, lambda _: None)

    def _open(self) -> None:
        if hasattr(dom.window, "AudioContext"):
            self._context = dom.window.AudioContext.new()

    def hush(self, hushed: bool) -> None:
        """Cut off what is sounding, and play nothing until this is called with False."""
        self._hushed = hushed
        if self._output is not None:
            self._output.disconnect()
            self._output = None

    def play(self, *tones: Tone, volume: Setting = VOLUME) -> None:
        context = self._context
        level = (self._settings[volume] / 100) ** 2
        if context is None or self._hushed or not (level and self._settings[SOUND]):
            return
        if context.state != "running":
            return  # Notes would queue up, and all sound at once later.
        if self._output is None:
            self._output = context.createDynamicsCompressor()
            self._output.connect(context.destination)
        now = context.currentTime
        for tone in tones:
            start = now + tone.after_ms / 1000
            stop = start + tone.ms / 1000
            oscillator, envelope = context.createOscillator(), context.createGain()
            oscillator.type = tone.wave
            pitch, gain = oscillator.frequency, envelope.gain
            pitch.setValueAtTime(tone.hz, start)
            if tone.to_hz:
                pitch.exponentialRampToValueAtTime(tone.to_hz, stop)
            gain.setValueAtTime(0, start)
            gain.linearRampToValueAtTime(tone.gain * level, start + _ATTACK_S)
            gain.exponentialRampToValueAtTime(_SILENCE, stop)
            oscillator.connect(envelope).connect(self._output)
            oscillator.start(start)
            oscillator.stop(stop)
