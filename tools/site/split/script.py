"""Make Pyodide's script smaller, and quicker to compile."""

import re
from collections.abc import Iterable

from tools.site import BuildError

# A variable for each export, then a function that assigns them all.
LISTS = re.compile(r"var ([\w,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}")
WHOLE = re.compile(r"(async function (\w+)\(.*\})export default \2;\s*", re.DOTALL)
ASSIGNMENT = re.compile(r'(\w+)=.*=wasmExports\["(\w+)"\].*')


def trim(script: str, others: Iterable[str]) -> tuple[str, set[str]]:
    """The script without its unused exports, and the names of those that it or `others` use.

    The rest are there for C extensions to link to. The page loads none, and the 8,000 names cost a
    download, and a wrapper each at every start.
    """
    lists = LISTS.search(script)
    if not lists:
        raise BuildError("pyodide.asm.mjs no longer lists its exports as split/script.py expects.")
    before, after = script[: lists.start()], script[lists.end() :]
    words = {word for text in (before, after, *others) for word in re.findall(r"\w+", text)}
    assignments, used, unused = [], set(words), set()
    for text in lists[2].split(";"):
        found = ASSIGNMENT.fullmatch(text)
        if not found:
            raise BuildError(f"pyodide.asm.mjs assigns an export in an unknown way: {text[:80]}")
        variable, name = found.groups()
        if variable in words or name in words or "wasmTable" in text:
            assignments.append(text)
            used.add(name)
        else:
            unused.add(variable)
    variables = ",".join(name for name in lists[1].split(",") if name not in unused)
    function = f"function assignWasmExports(wasmExports){{{';'.join(assignments)}}}"
    return f"{before}var {variables};{function}{after}", used


def eager(script: str) -> str:
    """The script is one function. In brackets, a browser compiles it as it arrives, on another
    thread; without them it skims it then, and reads it again when it is called."""
    whole = WHOLE.fullmatch(script)
    if not whole:
        raise BuildError("pyodide.asm.mjs is no longer one function, as split/script.py expects.")
    return f"export default ({whole[1]});"
