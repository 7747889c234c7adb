import re

import pytest

from tools.site import BuildError, patches

RELIANCES = [
    reliance
    for patch in sorted(patches.PATCHES.glob("*.js"))
    for reliance in patches.RELIES_ON.findall(patch.read_text())
]


def scripts(reliances):
    found = {}
    for pattern, text in reliances:
        name = pattern.replace("*", "1234")
        found[name] = found.get(name, b"") + text.encode()
    return found


@pytest.mark.parametrize("gone", RELIANCES, ids=str)
def test_the_build_fails_when_what_a_patch_relies_on_is_gone(gone):
    patches.check(scripts(RELIANCES))
    with pytest.raises(BuildError, match=re.escape(gone[1])):
        patches.check(scripts(other for other in RELIANCES if other != gone))


def test_every_patch_says_what_it_relies_on():
    silent = [p.name for p in patches.PATCHES.glob("*.js") if "// Relies on" not in p.read_text()]
    assert silent == ["borrow.js"]
