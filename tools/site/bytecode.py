"""Compile Python for the browser. This module runs inside Pyodide, under Node.

It writes the trimmed standard library, which depends only on the pinned runtime, and the packs,
which hold our code and whatever else it imports (see assets/packs.py for their format).
"""

import ast
import marshal
import sys
from _imp import is_frozen
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from tools.site import CACHE, MODULES, ROOT
from tools.site.graph import imports, reach, split

# Codecs are looked up by name, so no import statement shows them. These are the ones that
# `json.loads` can choose for bytes, and those that the interpreter itself falls back on.
CODECS = "ascii latin_1 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
PYSCRIPT = MODULES / "@pyscript/core/src/stdlib"


class Module(NamedTuple):
    path: str
    code: bytes
    imports: list[str]

    @property
    def is_package(self) -> bool:
        return self.path.endswith("/__init__.py")


class Compiler:
    """Finds modules by name in some folders and compiles them, each source once ever."""

    def __init__(self, work: Path) -> None:
        self.stdlib = work / "stdlib"
        self.folders = [self.stdlib, PYSCRIPT, ROOT / "assets", CACHE / "vendor"]
        self.compiled = work / "compiled"
        self.compiled.mkdir(exist_ok=True)
        self.find = cache(self._find)

    def _find(self, name: str) -> Module | None:
        """None for what has no source: a built-in module, a JavaScript one, or a plain name."""
        if is_frozen(name) or name in sys.builtin_module_names:
            return None
        stem = name.replace(".", "/")
        for folder in [ROOT] if name.partition(".")[0] == "game" else self.folders:
            for path in (f"{stem}/__init__.py", f"{stem}.py"):
                # Listing the folder tells `Game` from game.py where file names ignore case.
                if (file := folder / path).name in _listing(file.parent):
                    everywhere = folder not in (self.stdlib, PYSCRIPT)
                    return self._compile(path, file.read_bytes(), everywhere)
        if name.startswith("game.") and (ROOT / stem).name in _listing((ROOT / stem).parent):
            return self._compile(f"{stem}/__init__.py", b"", everywhere=True)
        return None

    def _compile(self, path: str, source: bytes, everywhere: bool) -> Module:
        saved = self.compiled / sha256(path.encode() + source).hexdigest()
        if not saved.exists():
            tree = ast.parse(source, path)
            package = path.rpartition("/")[0].replace("/", ".")
            names = sorted(set(imports(tree, package, everywhere=everywhere)))
            code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
            partial = saved.with_suffix(".part")
            partial.write_bytes(marshal.dumps((path, marshal.dumps(code), names)))
            partial.replace(saved)
        return Module(*marshal.loads(saved.read_bytes()))

    def edges(self, name: str) -> list[str]:
        module = self.find(name)
        named = [name.rpartition(".")[0], *(module.imports if module else ())]
        return [other for other in named if other and self.find(other)]

    def modules(self, names: Iterable[str]) -> dict[str, Module]:
        return {name: module for name in sorted(names) if (module := self.find(name))}


@cache
def _listing(folder: Path) -> set[str]:
    try:
        return {path.name for path in folder.iterdir()}
    except (FileNotFoundError, NotADirectoryError):
        return set()


def write_library(work: Path, at_start: list[str]) -> None:
    """Write the modules that Pyodide had loaded `at_start`, and those that PyScript imports."""
    compiler = Compiler(work)
    wanted = ["pyscript", "packs", *(f"encodings.{codec}" for codec in CODECS.split())]
    modules = compiler.modules({*at_start, *reach(wanted, compiler.edges)})
    # Stored, not deflated: the host compresses it better, and the browser inflates it faster.
    with ZipFile(work / "python_stdlib.bin", "w") as archive:
        for module in modules.values():
            archive.writestr(ZipInfo(f"{module.path}c"), MAGIC_NUMBER + bytes(12) + module.code)
    (work / "library.txt").write_text("\n".join(modules))


def write_packs(work: Path, out: Path, first: list[str]) -> None:
    """Write game.bin, with all that the modules in `first` need, and packs of everything else."""
    compiler = Compiler(work)
    ours = [
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for path in (ROOT / "game").rglob("*.py")
        if not path.is_relative_to(ROOT / "game" / "cli")
    ]
    graph = {name: compiler.edges(name) for name in reach(ours, compiler.edges)}
    library = set((work / "library.txt").read_text().split())
    boot = reach(set(first) & graph.keys(), graph.__getitem__) - library

    def contents(names: Iterable[str]) -> dict[str, tuple[bool, bytes]]:
        return {name: (m.is_package, m.code) for name, m in compiler.modules(names).items()}

    homes = {}
    for group in split(graph, library | boot):
        data = marshal.dumps({"modules": contents(group)}, 2)
        address = f"pack.{sha256(data).hexdigest()[:12]}.bin"
        (out / address).write_bytes(data)
        homes |= dict.fromkeys(group, f"app/{address}")
    needs = {
        name: sorted({homes[other] for other in reach([name], graph.__getitem__) & homes.keys()})
        for name in sorted(homes)
    }
    everything = marshal.dumps(contents(graph), 2)
    index = {
        "modules": contents(boot),
        "needs": needs,
        "build": sha256(everything).hexdigest()[:12],
    }
    # Version 2 of the format has no back-references, which vary with reference counts.
    (out / "game.bin").write_bytes(marshal.dumps(index, 2))
