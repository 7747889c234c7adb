"""The modes and the options, as data. Stored replays rely on every number here."""

from typing import Any, NamedTuple

from game.core.engine import Options
from game.core.errors import brief

ROW_MS = (1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1)
"""From level 1: (0.8 - 0.007 x (level - 1)) ^ (level - 1) seconds, to the nearest millisecond."""
LINES_A_LEVEL = 10
SPLIT_LINES = 10
TOP_START_LEVEL = 15


class Mode(NamedTuple):
    modern: bool = True
    fastest_row_ms: int = 1
    """Where gravity stops rising."""
    lines: int | None = None
    garbage: int = 0
    time_limit: int | None = None
    timed: bool = False
    ranked: bool = True
    extras: tuple[str, ...] = ()
    """The options that mean something only in some modes."""

    @property
    def previews(self) -> int:
        return 5 if self.modern else 3

    def row_ms(self, level: int) -> int:
        return max(ROW_MS[min(level, len(ROW_MS)) - 1], self.fastest_row_ms)


MODES = {
    "classic": Mode(modern=False, fastest_row_ms=50),
    "marathon": Mode(fastest_row_ms=ROW_MS[15 - 1], lines=150, extras=("level", "endless")),
    "sprint": Mode(fastest_row_ms=ROW_MS[0], lines=40, timed=True),
    "ultra": Mode(time_limit=120_000),
    "dig": Mode(fastest_row_ms=ROW_MS[0], garbage=10, timed=True),
    "practice": Mode(fastest_row_ms=ROW_MS[0], ranked=False, extras=("gravity",)),
}

DEFAULTS: Options = {
    "mode": "classic",
    "position": None,
    "level": 1,
    "endless": False,
    "gravity": True,
    "das": 150,
    "arr": 30,
    "soft_das": 80,
    "soft_arr": 25,
}
LIMITS = {
    "level": (1, TOP_START_LEVEL),
    "das": (0, 500),
    "arr": (0, 200),
    "soft_das": (0, 500),
    "soft_arr": (0, 200),
}


def mode_of(options: Options) -> Mode:
    """Check every option but `position`, and return the mode that they describe."""
    name: Any = options["mode"]
    if type(name) is not str or name not in MODES:
        raise ValueError(f"unknown mode {brief(name)}; the modes are {', '.join(MODES)}")
    for option, (least, most) in LIMITS.items():
        if type(value := options[option]) is not int or not least <= value <= most:
            raise ValueError(
                f"{option} must be a whole number from {least} to {most}, not {brief(value)}"
            )
    for option in ("endless", "gravity"):
        if type(value := options[option]) is not bool:
            raise ValueError(f"{option} must be true or false, not {brief(value)}")
    mode = MODES[name]
    for owner, other in MODES.items():
        for option in other.extras:
            if option not in mode.extras and options[option] != DEFAULTS[option]:
                raise ValueError(f"{option} is an option of {owner}, not of {name}")
    return mode._replace(lines=None) if options["endless"] else mode


def category_of(options: Options) -> str | None:
    """A starting level multiplies every clear, so each has a best of its own."""
    if options["position"] is not None or not MODES[options["mode"]].ranked:
        return None
    endless = "-endless" if options["endless"] else ""
    level = f"-level-{options['level']}" if options["level"] > 1 else ""
    return f"{options['mode']}{endless}{level}"
