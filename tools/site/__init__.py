"""Turn the checkout into a static site: `python -m tools.site`. docs/runtime.md has the design."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "_site"
CACHE = ROOT / "build" / "cache"
MODULES = ROOT / "node_modules"


class BuildError(Exception):
    """The site cannot be built. The message says why, in one line."""
