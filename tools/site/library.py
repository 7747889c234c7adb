"""Write the trimmed standard library. This runs inside Pyodide, under Node.

It holds the modules that Pyodide is seen to import as it starts, so it changes only with the
pinned runtime. Whatever else our code imports travels in our packs.
"""

from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.site.bytecode import Compiler, bytecode, pack
from tools.site.graph import reach

NO_NAMES = "__all__ = ()"
# Imported at the start, but not used by it. Each is replaced by a stand-in with the few names that
# its importers need, until something uses any other. The real module ships if our code imports it.
DEFERRED = {
    # Colours for tracebacks.
    "_colorize": "",
    # Help text for Pyodide's built-in methods, made by inspecting each one.
    "_pyodide.docstring": (
        "def get_cmeth_docstring(func): return ''\ndef dedent_docstring(text): return text"
    ),
    # Tools for debugging tasks.
    "asyncio.graph": NO_NAMES,
    # PyScript's own Python helpers. The games use Pyodide's `js` module directly.
    "pyscript": "",
    # Installing wheels: zip files, paths, temporary files and three compressors.
    "pyodide._package_loader": (
        "import site\n"
        "class SITE_PACKAGES: __str__ = lambda: site.getsitepackages()[0]\n"
        "class DSO_DIR: __str__ = lambda: '/usr/lib'\n"
        "def init_loaded_packages(): pass"
    ),
    # The parts of asyncio that need sockets, processes or threads, which a page does not have.
    "asyncio.base_events": NO_NAMES,
    "asyncio.streams": NO_NAMES,
    "asyncio.subprocess": NO_NAMES,
    "asyncio.unix_events": (
        f"{NO_NAMES}\nfrom .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy"
    ),
    "concurrent.futures": (
        "FIRST_COMPLETED, FIRST_EXCEPTION = 'FIRST_COMPLETED', 'FIRST_EXCEPTION'\n"
        "ALL_COMPLETED = 'ALL_COMPLETED'"
    ),
    "logging": "DEBUG = 10",
    "signal": "",
    "socket": "from _socket import AF_UNSPEC, AI_PASSIVE",
    "subprocess": "PIPE = -1",
}
# Needed though the trace does not show them. Every traceback uses `_colorize`. Codecs are found
# by name, not by import: these are the ones that `json.loads` can choose for bytes.
CODECS = "ascii latin_1 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
UNTRACED = ["_colorize", *(f"encodings.{codec}" for codec in CODECS.split())]
# What Python needs before our importer can take over from the zip file.
IN_THE_ZIP = ["encodings", "encodings.aliases", "encodings.utf_8", "packs"]
# `importlib` gives these names to modules that are built in.
ALIASES = {"importlib._bootstrap", "importlib._bootstrap_external"}


def write_library(work: Path, traced: Iterable[str]) -> None:
    compiler = Compiler(work)
    names = set(traced) - ALIASES - DEFERRED.keys()
    names |= reach(UNTRACED, lambda name: set(compiler.edges(name)) - names)
    modules = compiler.contents(names - set(IN_THE_ZIP))
    deferred = {
        name: (is_package, bytecode(DEFERRED[name], name))
        for name, (is_package, _) in compiler.contents(DEFERRED).items()
    }
    data = pack(modules=modules, deferred=deferred)
    # Python imports `sitecustomize` by itself, before Pyodide does anything.
    start = f"import gc, packs; gc.disable(); packs.add({data!r})"
    entries = {"sitecustomize.py": bytecode(start, "sitecustomize.py")}
    entries |= {module.path: module.code for module in map(compiler.find, IN_THE_ZIP) if module}
    # Stored, not deflated: the host compresses it better, and the browser inflates it faster.
    with ZipFile(work / "python_stdlib.bin", "w") as archive:
        for path, code in entries.items():
            archive.writestr(ZipInfo(f"{path}c"), MAGIC_NUMBER + bytes(12) + code)
    (work / "library.txt").write_text("\n".join([*modules, *IN_THE_ZIP]))
