"""Blockfall's controls and settings, as data."""

from game.arcade.play.controls import PAUSE, RESTART, Control
from game.arcade.settings import Setting, Settings
from game.blockfall.modes import DEFAULTS, LIMITS
from game.core.engine import Options

CONTROLS = (
    Control("left", "Move left", ("ArrowLeft",), "press_left", "release_left", (14,)),
    Control("right", "Move right", ("ArrowRight",), "press_right", "release_right", (15,)),
    Control("soft_drop", "Soft drop", ("ArrowDown",), "press_down", "release_down", (13,)),
    Control("hard_drop", "Hard drop", ("Space",), "press_drop", buttons=(12,)),
    Control("cw", "Turn clockwise", ("ArrowUp", "KeyX"), "cw", buttons=(0,)),
    Control("ccw", "Turn counter-clockwise", ("KeyZ",), "ccw", buttons=(1, 2)),
    Control("half", "Half turn", ("KeyA",), "half", buttons=(3,)),
    Control("hold", "Hold", ("KeyC",), "hold", buttons=(4, 5)),
    PAUSE,
    RESTART,
)


def _timing(option: str, label: str, hint: str) -> Setting:
    return Setting(f"blockfall.{option}", label, DEFAULTS[option], hint, LIMITS[option], "ms")


HANDLING = {
    "das": _timing("das", "Move delay (DAS)", "Delays and rates apply from the next game."),
    "arr": _timing("arr", "Move rate (ARR)", "Between repeats. 0 is instant."),
    "soft_das": _timing("soft_das", "Soft drop delay", "Before a held key repeats."),
    "soft_arr": _timing("soft_arr", "Soft drop rate", "Between rows. 0 is instant."),
}
PREVIEWS = Setting("blockfall.previews", "Previews", 5, "Classic shows three at most.", (1, 5))
GHOST = Setting("blockfall.ghost", "Ghost piece", True, "Outlines where the piece will land.")
PATTERNS = Setting("blockfall.patterns", "Patterns", False, "Marks each kind of piece with a sign.")
FINESSE = Setting(
    "blockfall.finesse", "Live finesse", False, "Counts needless presses as you play."
)
SETTINGS = (*HANDLING.values(), PREVIEWS, GHOST, PATTERNS, FINESSE)


def with_handling(asked: Options, settings: Settings) -> Options:
    """Handling is always the player's own, even in a race against somebody else's run."""
    return {**asked, **{option: settings[setting] for option, setting in HANDLING.items()}}
