"""Turn source text or a function into a bot that plays the same game on every machine.

Each bot has `random` to itself: the module's state is swapped in while its code runs, and out
again after. So neither its rival nor its host can change what it draws.
"""

import random
import sys
import traceback
from collections.abc import Callable
from itertools import count
from types import ModuleType
from typing import Any, TypeAlias, TypeVar
from weakref import finalize

from game.blockfall.bots.errors import BotError
from game.blockfall.bots.move import Move
from game.blockfall.bots.view import View

T = TypeVar("T")
Choose: TypeAlias = Callable[[View], Move]

_MOST_FRAMES = 12
_numbers = count(1)


def bot_seed(seed: int, seat: int = 0) -> int:
    """What seeds `random` for a seat of a game. It differs, so that a bot can play itself."""
    return 2 * seed + seat


class _Dice:
    def __init__(self, seed: int) -> None:
        self._state = random.Random(seed).getstate()

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        outer = random.getstate()
        random.setstate(self._state)
        try:
            return function(*arguments)
        finally:
            self._state = random.getstate()
            random.setstate(outer)


def seeded(choose: Callable[[View], object], seed: int = 0) -> Choose:
    """`choose` with its own random numbers, and its answer checked. Its exceptions pass through."""
    dice = _Dice(seed)
    return lambda view: view.find(dice.call(choose, view))


def load(source: str | bytes, name: str = "bot.py", seed: int = 0) -> Choose:
    """Run a bot's source as a new module, and return its `choose`, seeded and checked.

    Whatever goes wrong in the bot, now or at a move, raises BotError. This is no sandbox.
    """
    if isinstance(source, str):
        source = source.removeprefix("\ufeff")
    dice, module = _Dice(seed), ModuleType(f"stackade_bot_{next(_numbers)}")
    module.__file__ = name

    def guarded(function: Callable[..., T], *arguments: Any) -> T:
        try:
            return dice.call(function, *arguments)
        except (Exception, SystemExit) as error:
            raise _explained(error, name, source) from error

    def choose(view: View) -> Move:
        return view.find(guarded(module.choose, view))

    # Dataclasses and pickle look a class's module up by its name.
    sys.modules[module.__name__] = module
    finalize(choose, sys.modules.pop, module.__name__, None)
    guarded(lambda: exec(compile(source, name, "exec", optimize=0), vars(module)))
    if not callable(getattr(module, "choose", None)):
        raise BotError("it has no function called choose: start with `def choose(view):`")
    return choose


def _explained(error: BaseException, name: str, source: str | bytes) -> BotError:
    frames = [
        (frame.f_code.co_name, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == name
    ]
    detail = str(error)
    if isinstance(error, SyntaxError) and error.filename == name:
        frames.append(("<module>", error.lineno or 1))
        detail = error.msg
    elif isinstance(error, SystemExit):
        detail = "it called exit"
    what = " ".join(f"{type(error).__name__}: {detail}".split()).removesuffix(":")
    if not frames:
        return BotError(what, trace=what)
    text = source if isinstance(source, str) else source.decode(errors="replace")
    lines = dict(enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1))
    calls = [
        f"{name}, line {line}, in {function}\n    {lines.get(line, '').strip()}"
        for function, line in frames[-_MOST_FRAMES:]
    ]
    last = frames[-1][1]
    return BotError(f"line {last}: {what}", last, "\n".join([*calls, what]))
