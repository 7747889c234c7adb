"""Write the sandbox's standard library. This runs inside Pyodide, under Node.

It is the whole of Pyodide's, as source, but for the modules that every run imports. Those are
compiled, or each start would spend most of its time compiling them.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

STOCK = "/repo/node_modules/pyodide/python_stdlib.zip"
COMMON = ["dataclasses", "heapq", "html", "json", "random", "statistics", "traceback"]


def write(target: str) -> None:
    for name in COMMON:
        import_module(name)
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    used = {file.partition(".zip/")[2] for file in files}
    with ZipFile(STOCK) as stock, ZipFile(target, "w") as archive:
        for path in stock.namelist():
            data = stock.read(path)
            if path in used:
                code = compile(data, path, "exec", dont_inherit=True)
                path, data = f"{path}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED)
