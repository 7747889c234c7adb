"""Which run a game's address stands for: what to deal, and which saved run may take its place."""

from collections.abc import Mapping
from time import gmtime, strftime
from typing import Any, NamedTuple

from game.arcade.routes import Route, daily_seed
from game.arcade.saving.kept_run import KeptRun
from game.arcade.saving.slot import About, Head

DAY_MS = 86_400_000
OVERNIGHT_MS = 3_600_000
"""Yesterday's daily still opens by itself if it was being played this recently."""


class Order(NamedTuple):
    """What a new run is to be. Restart and Play again deal the same order again."""

    options: Mapping[str, Any] = {}
    seed: int | None = None
    daily: bool = False
    rival: str = ""
    """The packed replay to race."""

    @staticmethod
    def of(route: Route, now_ms: int) -> "Order":
        if route.replay:
            from game.replay.link import pack  # Most runs are not races.

            return Order(route.replay.options, route.replay.seed, rival=pack(route.replay))
        options = {key: value for key, value in route.options.items() if key not in ("seed", "run")}
        seed = route.options.get("seed")
        return Order(options, seed, options == {"mode": "sprint"} and seed == daily_seed(now_ms))

    def after(self, saved: KeptRun) -> "Order":
        """The order for more runs like one that has been resumed."""
        engine = saved.session.engine
        daily = not saved.rival and (self.daily or "daily" in saved.about)
        keeps_seed = saved.rival or self.seed is not None
        return Order(engine.options, engine.seed if keeps_seed else None, daily, saved.rival)

    def seed_at(self, now_ms: int) -> int | None:
        return daily_seed(now_ms) if self.daily else self.seed

    def about(self, now_ms: int) -> About:
        if self.daily:
            return {"daily": strftime("%Y-%m-%d", gmtime(now_ms // 1000))}
        return {"race": 1} if self.rival else {}

    def accepts(self, head: Head, now_ms: int) -> bool:
        """Whether a saved run of the right mode is what was asked for."""
        if head.rival != self.rival:
            return False
        if self.daily and head.seed != daily_seed(now_ms):
            return _is_daily(head) and 0 <= now_ms - head.at < OVERNIGHT_MS
        if self.daily:
            return True
        return not _is_daily(head) if self.seed is None else head.seed == self.seed


def _is_daily(head: Head) -> bool:
    """Release 0.1 did not say so, but its seed is the date on which it began."""
    days = (head.at, max(head.at - DAY_MS, 0))
    return "daily" in head.about or head.seed in map(daily_seed, days)
