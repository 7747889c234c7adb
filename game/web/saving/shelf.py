"""localStorage, which may be missing, blocked or full, as a `Shelf` that never raises."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.web import dom


class LocalShelf:
    def __init__(self) -> None:
        self._storage: dom.Js = None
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
                return True
        return False

    def remove(self, key: str) -> None:
        if self._storage is not None:
            with suppress(JsException):
                self._storage.removeItem(key)

    def keys(self) -> list[str]:
        if self._storage is not None:
            with suppress(JsException):
                return list(dom.window.Object.keys(self._storage).to_py())
        return []
