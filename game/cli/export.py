"""`stackade export DIR`: write the site for a static host.

The marker file in DIR lists what was written. A later export replaces those files and no others,
so a CNAME or a .git beside them is safe. A folder with anything in it but no such list is refused.
"""

import json
import shutil
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from game.cli.site import MARKER, find_site

# Written last, so that a host serving DIR meanwhile never names a file that is not there yet.
LAST = ("index.html", "service-worker.js")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="new, empty, or from an earlier export")


def run(args: Namespace) -> int:
    if not args.folder:
        raise ValueError("DIR is empty; name a folder")
    try:
        folder = Path(args.folder).expanduser().resolve()
    except RuntimeError as error:  # An unknown ~user, or a loop of links.
        raise ValueError(f"{args.folder} cannot be found: {error}") from None
    export(find_site(), folder)
    print(f"Wrote the site to {args.folder}")
    return 0


def export(site: Path, folder: Path) -> None:
    if folder.is_relative_to(site):
        raise ValueError(f"{folder} is the site's own folder; choose another")
    old = _written_before(folder)
    files = (path for path in site.rglob("*") if path.is_file() and path.name != MARKER)
    new = {path.relative_to(site).as_posix() for path in files}

    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, old | new)  # An export that is cut short can then be run again.
    for name in sorted(new, key=lambda name: (name.startswith(LAST), name)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).unlink(missing_ok=True)  # Never write through a link.
        shutil.copyfile(site / name, folder / name)
    for name in old - new:
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # Only an empty folder goes.
            (folder / name).parent.rmdir()
    _record(folder, new)


def _written_before(folder: Path) -> set[str]:
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, not a folder")
    if not folder.exists() or not any(folder.iterdir()):
        return set()
    with suppress(OSError, ValueError, LookupError, TypeError):
        names = json.loads((folder / MARKER).read_bytes())["files"]
        if isinstance(names, list) and all(folder in (folder / n).resolve().parents for n in names):
            return set(names)
    raise ValueError(
        f"{folder} holds files that Stackade did not write; choose a new or empty folder"
    )


def _record(folder: Path, names: set[str]) -> None:
    (folder / MARKER).write_text(json.dumps({"files": sorted(names)}, indent=1))
