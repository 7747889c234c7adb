"""The player's own mistakes, from reviews, kept so that they come back as puzzles."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from game.arcade import routes
from game.arcade.blockfall.practice import links
from game.arcade.blockfall.practice.scene import Scene
from game.arcade.blockfall.training.progress import Progress
from game.arcade.saving.items import Collection
from game.arcade.saving.profile import Profile
from game.blockfall.coach import Move
from game.blockfall.coach.puzzles import notation
from game.blockfall.engine import Blockfall
from game.replay.document import field

MOST = 100
"""Beyond this many, the oldest make room."""


@lru_cache(maxsize=2 * MOST)
def _scene(link: str) -> Scene:
    """Saved items are parsed at every read, and a review reads them all for each mistake."""
    return links.scenes_of(routes.parse(link, 0).options)[0]


class Mistake(NamedTuple):
    at: int
    scene: Scene
    better: list[Move]
    """Any of them is right. The best is first."""

    @staticmethod
    def parse(data: Any) -> "Mistake":
        scene = _scene(field(data, "link", str))
        return Mistake(field(data, "at", int), scene, notation.read(field(data, "better", str)))


MISTAKES = Collection("mistakes", Mistake.parse)


def remember(profile: Profile, game: Blockfall, better: Sequence[Move], now: int) -> bool:
    """`game` is at the start of the turn. False if the mistake is kept already."""
    mistakes, progress, link = profile.items(MISTAKES), Progress(profile), links.link_to(game)
    name = f"m{crc32(link.encode()):08x}"
    if not better or mistakes.get(name):
        return False
    mistakes.put(name, {"at": now, "link": link, "better": notation.write(better)})
    progress.bring_back(name, now)
    kept = mistakes.all()
    for oldest in sorted(kept, key=lambda name: kept[name].at)[:-MOST]:
        mistakes.remove(oldest)
        progress.repeats.remove(oldest)
    return True
