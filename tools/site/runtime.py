"""The two halves of the Python that we ship: the runtime, which seldom changes, and our packs."""

import json
import re
import shutil
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from game.arcade import routes
from game.registry import GAMES, MATCH_RULES
from tools.site import CACHE, MODULES, ROOT, BuildError, node, patches
from tools.site.files import digest, read, tree

PYODIDE = MODULES / "pyodide"
PYSCRIPT = MODULES / "@pyscript" / "core" / "dist"
FONT = MODULES / "@fontsource-variable" / "inter"
VENDORED = ["py_fumen_py"]
# What the runtime is made from. While these stay the same, so does its folder in the cache.
RECIPE = [
    "node_modules/pyodide/package.json",
    "node_modules/@pyscript/core/package.json",
    "assets/packs.py",
    "assets/patches/sitecustomize.py",
    "assets/patches/stand_ins.py",
    "tools/site/bytecode.py",
    "tools/site/graph.py",
    "tools/site/library.py",
    "tools/site/pyodide.mjs",
]


def runtime_files() -> dict[str, bytes]:
    """PyScript and Pyodide as published, our library, the module that joins them, the font."""
    scripts = [PYSCRIPT / "core.js", *PYSCRIPT.glob("core-*.js"), *PYSCRIPT.glob("error-*.js")]
    scripts += [PYODIDE / "pyodide.mjs", PYODIDE / "pyodide.asm.mjs"]
    # The source maps are not shipped, so developer tools should not ask for them.
    files = {
        path.name: re.sub(rb"\n//# sourceMappingURL=\S+", b"", path.read_bytes())
        for path in scripts
    }
    patches.check(files)
    info = json.loads(read(PYODIDE / "pyodide-lock.json"))["info"]
    interpreter = read(ROOT / "assets" / "interpreter.js")
    interpreter = interpreter.replace("ABI_VERSION", info["abi_version"])
    return files | {
        "interpreter.js": interpreter.replace("PYTHON_VERSION", info["python"]).encode(),
        "inter.woff2": (FONT / "files" / "inter-latin-wght-normal.woff2").read_bytes(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.wasm": (library() / "python_stdlib.wasm").read_bytes(),
    }


def pack_files() -> dict[str, bytes]:
    """game.wasm, which is enough to play any game, and the packs that are fetched on demand."""
    work, out, vendor = library(), CACHE / "packs", CACHE / "vendor"
    for folder in (out, vendor):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    for name in VENDORED:
        spec = find_spec(name)
        if not spec or not spec.origin:
            raise BuildError(f"The site build needs the package {name}. Run `make site`.")
        shutil.copytree(Path(spec.origin).parent, vendor / name)
    first = ["game.web.main", routes.HOME, routes.PLAY, MATCH_RULES]
    for name in GAMES:
        first += [f"game.{name}", f"game.web.{name}.view"]
    python("packing", f"write_packs({_mounted(work)}, {_mounted(out)}, {first})")
    return tree(out)


def library() -> Path:
    """The cache folder for this runtime, with the trimmed library built in it."""
    work = CACHE / digest((ROOT / name).read_bytes() for name in RECIPE)
    if not (work / "done").exists():
        with ZipFile(PYODIDE / "python_stdlib.zip") as archive:
            archive.extractall(work / "stdlib")
        traced = trim_library(work, work / "python_stdlib.wasm")
        python("library", f"check_stand_ins({traced})")
        (work / "done").touch()
    return work


def trim_library(work: Path, out: Path, stand_ins: str = "STAND_INS") -> str:
    """Start on a draft with all that stock Pyodide imports, and keep only what is still used."""
    paths = f"{_mounted(work)}, {_mounted(out)}"
    python("library", f"write_library({paths}, AT_START, {stand_ins})")
    traced = node.run("pyodide.mjs", "print(AT_START)", out)
    python("library", f"write_library({paths}, {traced}, {stand_ins})")
    return traced


def python(module: str, code: str) -> str:
    """Run code inside Pyodide, with the names of one of the modules beside this file."""
    return node.run("pyodide.mjs", f"from tools.site.{module} import *; {code}")


def _mounted(path: Path) -> str:
    return f"Path('/repo', {path.relative_to(ROOT).as_posix()!r})"
