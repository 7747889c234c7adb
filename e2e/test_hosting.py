"""As a host would: install it, export it, and serve it some other way."""

import re
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from e2e.playing import details, go, press
from e2e.support import snapshot, wait_ready
from game.cli.export import export
from tools.site import ROOT

GUIDE = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")


@contextmanager
def running(*command, **options):
    """Start a server, and give the address that it prints."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, **pipes, **options) as server:
        try:
            yield re.search(r"http://\S+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr


def test_under_a_sub_path_of_pythons_own_server(visit, servers, site, tmp_path):
    export(site, tmp_path / "my games" / "stackade")
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    url = servers.enter_context(running(*command, cwd=tmp_path))
    page = visit("#lab", url=f"{url}my%20games/stackade/", service_workers="allow")
    expect(page.get_by_test_id("jitter")).to_be_visible()
    expect(page.get_by_test_id("offline-ready")).to_be_visible(timeout=60_000)


def test_inside_another_sites_sandboxed_frame(visit, watch, host, site_url, tmp_path):
    watch.allow(f"another origin: {site_url}", "Blocked autofocusing")
    sandbox = re.search(r"`(allow-scripts .*?)`", GUIDE)[1]
    frame = re.search(r"<iframe src.*?</iframe>", GUIDE, re.S)[0].replace(
        '"stackade/', f'"{site_url}'
    )
    frame = frame.replace("<iframe", f'<iframe sandbox="{sandbox}"')
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    host.folder = tmp_path
    page = visit(url=host.url, ready=False, clock=True)
    game = page.frames[1]
    wait_ready(game)
    game.get_by_test_id("start").click()
    page.clock.fast_forward(1200)
    page.keyboard.press("Space")
    assert snapshot(game)["score"] == 1

    # What a sandbox can refuse: a download, and a form.
    while not snapshot(game)["over"]:
        press(page, "Space")
    page.clock.fast_forward(2000)
    with page.expect_download():
        details(game, "Save the replay file").click()
    go(game, "practice")
    game.get_by_test_id("position").click()
    game.get_by_test_id("queue").fill("ZZ")
    game.get_by_test_id("set-queue").click()
    assert snapshot(game)["piece"]["kind"] + snapshot(game)["next"][0] == "ZZ"


@pytest.fixture
def repository(tmp_path):
    """The working tree as a git repository, without anything that git ignores."""
    folder = tmp_path / "repository"
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    settings = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], [*settings, "commit", "-m", "Test"]):
        run("git", *words, cwd=folder)
    return folder


def test_a_git_url_builds_a_wheel_that_needs_no_node(visit, servers, repository, site, tmp_path):
    pip, home = [sys.executable, "-m", "pip"], tmp_path / "venv"
    run(*pip, "wheel", "--no-cache-dir", "--no-deps", "-w", tmp_path, f"git+{repository.as_uri()}")
    shutil.rmtree(repository)
    venv.create(home)
    run(*pip, "--python", home / "bin" / "python", "install", *tmp_path.glob("stackade-*.whl"))

    stackade, bare = (
        home / "bin" / "stackade",
        {"cwd": tmp_path, "env": {"PATH": str(home / "bin")}},
    )
    url = servers.enter_context(running(stackade, "--port", "0", "--no-open", **bare))
    assert snapshot(visit("#tower", url=url))["game"] == "tower"
    run(stackade, "export", "out", **bare)
    # The same page names the same hashes: the build is reproducible, so hosts' caches survive it.
    assert (tmp_path / "out" / "index.html").read_bytes() == (site / "index.html").read_bytes()
