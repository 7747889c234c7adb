"""localStorage, which may be missing, blocked or full, as a `Shelf` that never raises."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.web import dom


class LocalShelf:
    def __init__(self) -> None:
        self._storage: dom.Js = None
        self._keys: list[str] | None = None
        self._forget_later = dom.function(self._forget)
        with suppress(JsException):
            self._storage = dom.maybe(getattr(dom.window, "localStorage", None))

    def get(self, key: str) -> str | None:
        if self._storage is not None:
            with suppress(JsException):
                return dom.maybe(self._storage.getItem(key))
        return None

    def set(self, key: str, text: str) -> bool:
        if self._storage is not None:
            with suppress(JsException):
                self._storage.setItem(key, text)
                if self._keys is not None and key not in self._keys:
                    self._keys.append(key)
                return True
        return False

    def remove(self, key: str) -> None:
        if self._storage is not None:
            with suppress(JsException):
                self._storage.removeItem(key)
                self._forget()

    def keys(self) -> list[str]:
        """Listing thousands is slow, so the list is kept until Python returns to the browser."""
        if self._keys is None and self._storage is not None:
            with suppress(JsException):
                self._keys = list(dom.window.Object.keys(self._storage).to_py())
                dom.window.queueMicrotask(self._forget_later)
        return self._keys or []

    def _forget(self) -> None:
        self._keys = None
