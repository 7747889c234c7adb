"""Node and the pinned npm packages. Run as a module, it only checks that Node is there."""

import shutil
import subprocess
import sys

from tools.site import MODULES, ROOT, BuildError

OLDEST = 20


def check() -> None:
    advice = f"Building Stackade needs Node {OLDEST} or later, with npm (https://nodejs.org)"
    for program in ("node", "npm"):
        if not shutil.which(program):
            raise BuildError(f"{advice}, but `{program}` is not on the PATH.")
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST:
        raise BuildError(f"{advice}, but this is {version}.")


def install() -> None:
    """Make node_modules match the lock file."""
    lock = (ROOT / "package-lock.json").read_bytes()
    stamp = MODULES / ".installed"
    if not stamp.exists() or stamp.read_bytes() != lock:
        check()
        subprocess.run([shutil.which("npm") or "npm", "ci"], cwd=ROOT, check=True)
        stamp.write_bytes(lock)


def run(script: str, *arguments: object) -> str:
    """Run one of the scripts beside this file, and return its output. It reports its own errors."""
    command = ["node", f"tools/site/{script}", *map(str, arguments)]
    result = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
    if result.returncode:
        raise BuildError(f"The site build failed in {script}.")
    return result.stdout


if __name__ == "__main__":
    try:
        check()
    except BuildError as error:
        sys.exit(str(error))
