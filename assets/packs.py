"""Import compiled modules straight from memory. It loads the standard library too, so it runs
before that exists and may import only what is built into the interpreter.

A pack is a marshalled dict whose "modules" maps a name to (is it a package, marshalled code), and
whose "markup" has the templates and stylesheets that go with them.
Unlike zip archives, packs can share a package, and an import reads no file. The first pack also
has "needs", from each absent module to the addresses of the packs that it needs, and "build", a
hash of all our code.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

HEADER = 19
"""The bytes before a pack's data, which make it a WebAssembly file: see tools/site/files.py."""

modules: "dict[str, tuple[bool, bytes]]" = {}
markup: "dict[str, str]" = {}
"""What has arrived and is not yet in the page."""
index: "dict[str, Any]" = {}


def add(data: bytes) -> None:
    pack = marshal.loads(memoryview(data)[HEADER:])
    modules.update(pack.pop("modules"))
    markup.update(pack.pop("markup", {}))
    index.update(pack)


class Importer:
    def find_spec(self, name: str, path: object, target: object = None) -> "ModuleSpec | None":
        if found := modules.get(name):
            return ModuleSpec(name, self, is_package=found[0])  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(modules[module.__name__][1]), vars(module))


sys.meta_path.insert(0, Importer())
