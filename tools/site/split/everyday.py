"""Everyday Python, recorded beside the tour so that an ordinary change to our code, or a path that
the tour did not take, seldom needs the rest. This runs inside Pyodide, under Node.
"""

import itertools
import math
import operator
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js

SAMPLES: list[object] = [
    *(None, 7, -(10**30), 2.5, "a b,C", "é·\N{EN DASH}", b"ab", bytearray(b"ab")),
    *([3, 1, 2], (3, 1), {1, 2}, frozenset({1}), {"a": 1}, range(3), deque([1])),
]
ON_ONE: tuple[Any, ...] = (
    *(abs, all, any, bool, dict, enumerate, float, hash, int, iter, len, list, max, min, repr),
    *(reversed, round, set, sorted, str, sum, tuple, math.ceil, math.floor, math.sqrt),
    *(operator.neg, operator.invert, itertools.accumulate, itertools.pairwise),
)
ON_TWO: tuple[Any, ...] = (
    *(divmod, zip, itertools.chain, itertools.product, itertools.islice, itertools.zip_longest),
    *(operator.add, operator.sub, operator.mul, operator.truediv, operator.floordiv, operator.mod),
    *(operator.and_, operator.or_, operator.xor, operator.iadd, operator.ior, operator.isub),
    *(operator.eq, operator.lt, operator.contains, operator.getitem),
)
METHODS = {
    str: "capitalize count endswith find format index isalnum isalpha isascii isdecimal isdigit "
    "join ljust lower lstrip partition removeprefix removesuffix rfind rjust rpartition rsplit "
    "rstrip split splitlines startswith strip title upper zfill",
    list: "append clear copy count extend index insert pop remove reverse sort",
    dict: "clear copy fromkeys get items keys pop popitem setdefault update values",
    set: "add clear copy difference discard intersection issubset pop remove union update",
    deque: "append appendleft clear copy extend pop popleft",
    tuple: "count index",
    int: "bit_count bit_length to_bytes",
}


def attempt(call: Callable[[], Any]) -> None:
    """Most pairings raise an error, which is as much worth recording."""
    with suppress(Exception):
        result = call()
        if hasattr(result, "__iter__"):
            list(result)


def fresh(sample: object) -> object:
    return sample.copy() if hasattr(sample, "copy") else sample


def cross_the_border() -> None:
    for sample in SAMPLES:
        attempt(partial(to_js, sample))
    texts = ('{"a": [1, 2.5, null, "é"]}', '[[1], "a", true]')
    things = [*map(js.JSON.parse, texts), js.Map.new(), js.Uint8Array.new(2), js.Promise.resolve()]
    things += [js.Error.new(), create_proxy(len), create_once_callable(len)]
    for thing in things:
        for use in (bool, len, list, repr, operator.methodcaller("to_py"), operator.itemgetter(0)):
            attempt(partial(use, thing))
        attempt(partial(js.Array.of, thing, a=thing))
    try:
        js.JSON.parse("not JSON")
    except Exception as error:  # The page logs a bug before it saves the run.
        traceback.format_exception(error)


def main() -> None:
    cross_the_border()
    for sample in SAMPLES:
        names = METHODS.get(type(sample), "").split()
        methods = [getattr(type(sample), name) for name in names]
        for function in (*ON_ONE, *methods):
            attempt(partial(function, fresh(sample)))
        for function, other in itertools.product((*ON_TWO, *methods), SAMPLES):
            attempt(partial(function, fresh(sample), other))


if __name__ == "__main__":
    main()
