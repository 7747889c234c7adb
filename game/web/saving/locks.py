"""Web Locks as `Locks`. The browser frees a tab's locks however the tab ends."""

import asyncio
from collections.abc import Callable

from game.arcade.saving.device import Locks, NoLocks
from game.web import dom


class _Claim:
    """The browser holds a lock until the promise that its callback returns is settled."""

    def __init__(self) -> None:
        self.granted = False
        self.released: asyncio.Future[None] = asyncio.get_event_loop().create_future()

    def hold(self, _lock: dom.Js) -> "asyncio.Future[None]":
        self.granted = True
        return self.released


class WebLocks:
    def __init__(self, manager: dom.Js) -> None:
        self._manager = manager
        self._claims: dict[str, _Claim] = {}

    def take(self, name: str, lost: Callable[[], None]) -> None:
        def ended(_error: Exception) -> None:
            # A request that was refused outright, as in a sandboxed frame, lost to nobody.
            if self._claims.get(name) is claim:
                del self._claims[name]
                if claim.granted:
                    lost()

        self.release(name)
        claim = self._claims[name] = _Claim()
        options = dom.plain({"steal": True})
        asked = self._manager.request(f"stackade:{name}", options, dom.once(claim.hold))
        dom.when(asked, lambda _: None, ended)

    def holds(self, name: str) -> bool:
        return name in self._claims and self._claims[name].granted

    def release(self, name: str) -> None:
        if claim := self._claims.pop(name, None):
            claim.released.set_result(None)

    def if_free(self, name: str, then: Callable[[], None]) -> None:
        # Boolean is given the lock, or null if another tab has it.
        options = dom.plain({"ifAvailable": True})
        asked = self._manager.request(f"stackade:{name}", options, dom.window.Boolean)
        dom.when(asked, lambda free: then() if free else None, lambda _error: then())


def locks() -> Locks:
    manager = dom.maybe(getattr(dom.window.navigator, "locks", None))
    return NoLocks() if manager is None else WebLocks(manager)
