"""CREDITS.txt: the full licence of everything that the site ships."""

import json
from collections.abc import Iterator

from game.arcade.credits import RULE
from tools.site import MODULES, ROOT, BuildError
from tools.site.files import read
from tools.site.runtime import FONT, PYODIDE

LICENCES = ROOT / "assets" / "licenses"
# The first two have sections of their own. The others are never in the browser.
NOT_IN_PYSCRIPT = {"pyodide", "@fontsource-variable/inter", "ws", "@types/emscripten"}
IN_CODEMIRROR = ("@codemirror/", "@lezer/", "@marijn/", "crelt", "style-mod", "w3c-keyname")
PYODIDE_NOTE = (
    "Source: https://github.com/pyodide/pyodide. Its Python modules and CPython's are shipped as\n"
    "bytecode, and only those in use. tools/site/library.py in Stackade's source has the changes."
)


def credits() -> str:
    sections = [f"{RULE}\n{title}\n{RULE}\n\n{text.strip()}\n" for title, text in _licences()]
    preface = "Stackade is under the MIT licence (LICENSE.txt). It ships the software below.\n"
    return "\n".join([preface, *sections])


def _licences() -> Iterator[tuple[str, str]]:
    locked = json.loads(read(ROOT / "package-lock.json"))["packages"]
    versions = {
        path.removeprefix("node_modules/"): package["version"]
        for path, package in locked.items()
        if path and not package.get("dev")
    }
    # Packages with the same text share a section.
    by_text: dict[tuple[str, str], list[str]] = {}
    for name in sorted(versions.keys() - NOT_IN_PYSCRIPT):
        if "/node_modules/" in name:  # A second version of a package that is listed anyway.
            continue
        file = next((MODULES / name).glob("LICENSE*"), None)
        if not file and locked[f"node_modules/{name}"]["license"] != "ISC":
            raise BuildError(f"The npm package {name} has no licence text to ship.")
        whole = "CodeMirror" if name.startswith(IN_CODEMIRROR) else "PyScript"
        text = read(file or LICENCES / "isc.txt")
        by_text.setdefault((whole, text), []).append(f"{name} {versions[name]}")
    for (whole, text), names in sorted(by_text.items()):
        yield f"{whole}: {', '.join(names)}", text

    python = json.loads(read(PYODIDE / "pyodide-lock.json"))["info"]["python"]
    yield f"Pyodide {versions['pyodide']}", f"{PYODIDE_NOTE}\n\n{read(LICENCES / 'pyodide.txt')}"
    yield f"CPython {python}", read(LICENCES / "cpython.txt")
    yield "Libraries linked into Pyodide", read(LICENCES / "linked.txt")
    yield "The font Inter", read(FONT / "LICENSE")
