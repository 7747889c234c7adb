"""The game clock. A stamp is the browser's time in float milliseconds; game time is whole ones."""


class GameClock:
    def __init__(self, time: int = 0) -> None:
        self.rate = 1.0
        self._base = time
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def read(self, stamp: float) -> int:
        """The game time at `stamp`. A stamp from before the clock started reads as its start."""
        if self._since is None or stamp <= self._since:
            return self._base
        return self._base + int((stamp - self._since) * self.rate)

    def start(self, stamp: float) -> None:
        if self._since is None:
            self._since = stamp

    def stop_at(self, time: int) -> None:
        self._base, self._since = time, None
