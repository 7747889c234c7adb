"""IndexedDB, which may be missing, blocked or full, as an `Archive` that never raises.

The database is opened when it is first needed, and again after the browser has closed it.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from pyodide.ffi import JsException

from game.arcade.saving.device import Changes, Texts
from game.web import dom
from game.web.tasks import soon

DATABASE, STORE = "stackade", "history"


class IndexedArchive:
    def __init__(self) -> None:
        self._database: dom.Js = None
        self._waiting: list[Callable[[], None]] = []

    def read(self, keys: Sequence[str], then: Callable[[Texts | None], None]) -> None:
        found: Texts = {}

        def keep(texts: Texts) -> Changes:
            found.update(texts)
            return {}

        self._transact("readonly", keys, keep, lambda done: then(found if done else None))

    def update(
        self, keys: Sequence[str], change: Callable[[Texts], Changes], then: Callable[[bool], None]
    ) -> None:
        self._transact("readwrite", keys, change, then)

    def _transact(
        self,
        mode: str,
        keys: Sequence[str],
        change: Callable[[Texts], Changes],
        then: Callable[[bool], None],
    ) -> None:
        def begin() -> dom.Js:
            # Strict, because the only other copy is removed as soon as this one is said to be safe.
            options = dom.plain({"durability": "strict"})
            with suppress(JsException):
                return self._database and self._database.transaction(STORE, mode, options)
            return None

        def once_open() -> None:
            if transaction := begin():
                _run(transaction, keys, change, then)
            else:
                then(False)

        if transaction := begin():
            _run(transaction, keys, change, then)
        else:
            self._waiting.append(once_open)
            if len(self._waiting) == 1:
                self._open()

    def _open(self) -> None:
        def settled(database: dom.Js) -> None:
            self._database, waiting, self._waiting = database, self._waiting, []
            if database:  # A later release that changes the database must not wait for this tab.
                database.onversionchange = database.close.bind(database)
            for go_on in waiting:
                go_on()

        def opened(event: dom.Js) -> None:
            settled(request.result if event.type == "success" else None)

        try:
            request = dom.window.indexedDB.open(DATABASE, 1)
        except (JsException, AttributeError):
            soon(lambda: settled(None))  # Callers are promised an answer later, never at once.
            return
        request.onupgradeneeded = dom.once(lambda _: request.result.createObjectStore(STORE))
        request.onsuccess = request.onerror = dom.once(opened)


def _run(
    transaction: dom.Js,
    keys: Sequence[str],
    change: Callable[[Texts], Changes],
    then: Callable[[bool], None],
) -> None:
    store = transaction.objectStore(STORE)
    requests = [store.get(key) for key in keys]

    def write(_event: dom.Js) -> None:
        texts = zip(keys, (request.result for request in requests), strict=True)
        whole = False
        try:
            with suppress(JsException):
                for key, text in change({k: t for k, t in texts if isinstance(t, str)}).items():
                    store.delete(key) if text is None else store.put(text, key)
                whole = True
        finally:
            if not whole:
                transaction.abort()

    transaction.oncomplete = transaction.onabort = dom.once(lambda e: then(e.type == "complete"))
    if requests:  # They succeed in order.
        requests[-1].onsuccess = dom.once(write)
