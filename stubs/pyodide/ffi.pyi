"""The part of `pyodide.ffi` that we use. The pyodide-py release that has it needs Python 3.14."""

from collections.abc import Callable
from typing import Any, Final, Generic, ParamSpec, TypeVar

_P = ParamSpec("_P")
_R = TypeVar("_R")

class JsException(Exception):
    name: str
    message: str

class JsNull: ...

class JsCallable(Generic[_P, _R]):
    def __call__(self, *args: _P.args, **kwargs: _P.kwargs) -> _R: ...
    def destroy(self) -> None: ...

jsnull: Final[JsNull]

def create_proxy(obj: Callable[_P, _R], /) -> JsCallable[_P, _R]: ...
def create_once_callable(obj: Callable[_P, _R], /) -> JsCallable[_P, _R]: ...
def to_js(
    obj: object,
    /,
    *,
    depth: int = -1,
    create_pyproxies: bool = True,
    dict_converter: Callable[[Any], Any] | None = None,
) -> Any: ...
