"""The trimmed library has all that our code needs, and the first download no more than that."""

import gzip
import json
import marshal
import re
import zlib
from pathlib import Path

from e2e.support import wait_until
from tools.site import ROOT
from tools.site.files import tree

LATER = (
    "game.web.stack.lab",
    "game.stack.odds",
    "game.web.blockfall.practice",
    "game.web.blockfall.review",
    "game.blockfall.coach",
)


def test_everything_imports_and_runs(visit, watch, site, site_url):
    watch.allow("favicon.ico")
    page = visit(ready=False, url=f"{site_url}LICENSE.txt")
    exercise = Path(__file__).with_name("exercise.py").read_text()
    html = (site / "index.html").read_text().replace("gc.enable()\n", f"gc.enable()\n{exercise}")
    page.route(site_url, lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(site_url)

    result = wait_until(page, "window.exercised")
    assert "error" not in result, result["error"]
    sources = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    ours = {".".join(path.parts).removesuffix(".__init__") for path in sources}
    left_out = {name for name in ours if name.startswith(("game.cli", "game.envs"))}
    assert ours - set(result["modules"]) == left_out


def test_the_lab_and_the_coach_are_not_in_the_first_download(site):
    (first,) = site.glob("app/game.*.wasm")
    names = marshal.loads(first.read_bytes()[19:])["modules"]
    assert "game.web.tower.view" in names
    assert [name for name in names if name.startswith(LATER)] == []


def test_bytes_before_play(site):
    page = (site / "index.html").read_text()
    build = json.loads(re.search(r'id="build">(.*?)</script>', page)[1])
    files = [site / name for name in ["index.html", *build["modules"], *build["data"]]]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 5_300_000


def test_all_that_is_large_has_a_type_that_common_hosts_compress(site):
    # Of Cloudflare's default list. Fonts and pictures are compressed already.
    compressed = (".html", ".js", ".mjs", ".json", ".svg", ".txt", ".wasm")
    for name, data in tree(site).items():
        if len(data) > 20_000 and not name.endswith(compressed):
            assert len(zlib.compress(data[:2_000_000], 1)) > 0.9 * len(data[:2_000_000]), name


def test_the_licences_ship(site):
    credits = (site / "CREDITS.txt").read_text()
    for words in (
        "Apache License",
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "fumen",
    ):
        assert words in credits
    assert (site / "LICENSE.txt").read_text() == (ROOT / "LICENSE").read_text()
