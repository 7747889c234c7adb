"""Run in the page by test_library.py, on the shipped library."""

import asyncio
import opcode
import sys
import traceback
from importlib import import_module
from marshal import loads
from types import CodeType

import js
import packs

from game.registry import GAMES
from game.web import dom, loading


def imported_names(code):
    for operation, argument in zip(code.co_code[::2], code.co_code[1::2], strict=True):
        if operation == opcode.opmap["IMPORT_NAME"] and len(code.co_names) < 256:
            yield code.co_names[argument]
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from imported_names(constant)


async def import_everything():
    """Each module, as the router would, and then the imports inside its functions."""
    names = [name for name in [*packs.modules, *packs.index["needs"]] if name.startswith("game")]
    for name in names:
        done = asyncio.get_running_loop().create_future()
        loading.require(name, done.set_result, lambda why, done=done: done.cancel(why))
        await done
    for name in names:
        for other in imported_names(loads(packs.modules[name][1])):
            import_module(other)


def round_trip(name):
    import pickle

    from game.arcade import routes
    from game.replay import file, link, model

    action = "hard_drop" if name == "blockfall" else "drop"
    fields = {"format": 1, "game": name, "seed": 7, "options": {}, "end": 9000, "score": 0}
    text = dom.window.JSON.stringify(dom.plain(fields | {"inputs": [[1800, action]]}))
    replay = file.loads(text)
    for codec in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be"):
        assert file.loads(text.encode(codec)) == replay
    assert routes.parse(f"#replay%3D{link.pack(replay)}", 0).replay == replay
    engine = pickle.loads(pickle.dumps(model.play(replay)))
    assert engine.snapshot()["game"] == name


async def errors():
    """The paths that run only when something else has gone wrong."""
    for mistake in (lambda: sys.modulse, lambda: 1 // 0, lambda: compile("x y", "x", "exec")):
        try:
            mistake()
        except Exception as error:
            assert type(error).__name__ in "".join(traceback.format_exception(error))
    rejected = js.Promise.reject(js.Error.new("No"))
    (outcome,) = await asyncio.gather(rejected, return_exceptions=True)
    assert "No" in "".join(traceback.format_exception(outcome))
    assert repr(asyncio.current_task())


async def exercise():
    try:
        await import_everything()
        for name in GAMES:
            round_trip(name)
        await errors()
        js.exercised = dom.plain({"modules": list(sys.modules)})
    except BaseException:
        js.exercised = dom.plain({"error": traceback.format_exc()})


task = asyncio.ensure_future(exercise())  # noqa: RUF006
