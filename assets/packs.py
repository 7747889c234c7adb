"""Import compiled modules straight from memory. It loads the standard library too, so it runs
before that exists and may import only what is built into the interpreter.

A pack is a marshalled dict whose "modules" maps a name to (is it a package, marshalled code).
Unlike zip archives, packs can share a package, and an import reads no file. Two have more:

- The library's "deferred" has the same form. Importing one of those modules runs that stand-in
  code; the real module runs, in the same namespace, when any other attribute is first used.
- game.bin has "needs", from each absent module to the addresses of the packs that it needs, and
  "build", a hash of all our code.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

modules: "dict[str, tuple[bool, bytes]]" = {}
index: "dict[str, Any]" = {"deferred": {}}


def add(data: bytes) -> None:
    pack = marshal.loads(data)
    modules.update(pack.pop("modules"))
    index.update(pack)


def _defer(module: "ModuleType") -> None:
    name, namespace = module.__name__, vars(module)

    def finish(attribute: str) -> object:
        if attribute.startswith("__") and attribute != "__all__":  # Importers probe for these.
            raise AttributeError(attribute)
        if name not in modules:
            raise ModuleNotFoundError(f"{name} is not shipped; see tools/site/library.py")
        del namespace["__getattr__"]
        exec(marshal.loads(modules[name][1]), namespace)
        return getattr(module, attribute)

    exec(marshal.loads(index["deferred"][name][1]), namespace)
    namespace["__getattr__"] = finish


class Importer:
    def find_spec(self, name: str, path: object, target: object = None) -> "ModuleSpec | None":
        if found := modules.get(name) or index["deferred"].get(name):
            return ModuleSpec(name, self, is_package=found[0])  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        if module.__name__ in index["deferred"]:
            _defer(module)
        else:
            exec(marshal.loads(modules[module.__name__][1]), vars(module))


sys.meta_path.insert(0, Importer())
