"""Our own bots, by the names that `play_game` and the arena take."""

from game.blockfall.bots import Choose, coach
from game.blockfall.versus import ladder

_LEVELS = {f"level-{level}": level for level in ladder.LEVELS}
NAMES = ("coach", *_LEVELS)


def built_in(name: str, seed: int) -> Choose:
    return coach.choose if name == "coach" else ladder.bot(_LEVELS[name], seed)
