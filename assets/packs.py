"""Import compiled modules straight from memory. Ships beside the standard library.

A pack is a marshalled dict whose "modules" maps a name to (is it a package, marshalled code). The
first pack also has "needs", from each absent module to the addresses of the packs that it needs,
and "build", a hash of them all. Unlike zip archives on `sys.path`, packs can share a package.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

modules: dict[str, tuple[bool, bytes]] = {}
index: dict[str, Any] = {}


def add(data: bytes) -> None:
    pack = marshal.loads(data)
    modules.update(pack.pop("modules"))
    index.update(pack)


class Importer:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in modules:
            return None
        return ModuleSpec(name, self, is_package=modules[name][0])  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(modules[module.__name__][1]), vars(module))


sys.meta_path.insert(0, Importer())
