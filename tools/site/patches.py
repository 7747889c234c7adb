"""Fail the build when PyScript or Pyodide no longer has something that a patch relies on."""

import re
from collections.abc import Mapping
from fnmatch import fnmatch

from tools.site import ROOT, BuildError
from tools.site.files import read

PATCHES = ROOT / "assets" / "patches"
RELIES_ON = re.compile(r"^// Relies on (\S+): (.+)$", re.MULTILINE)


def check(upstream: Mapping[str, bytes]) -> None:
    """`upstream` has the published scripts, by name."""
    for patch in sorted(PATCHES.glob("*.js")):
        for pattern, text in RELIES_ON.findall(read(patch)):
            scripts = (data for name, data in upstream.items() if fnmatch(name, pattern))
            if not any(text.encode() in script for script in scripts):
                raise BuildError(
                    f"assets/patches/{patch.name} relies on `{text}` in {pattern}, which is gone."
                )
