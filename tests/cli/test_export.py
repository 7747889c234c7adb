import errno
import shutil
from pathlib import Path

import pytest

from game.cli import export
from game.cli.main import main
from game.cli.site import MARKER
from tools.site.files import tree, write_tree


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    write_tree(tmp_path / "site", {"index.html": b"1", "runtime/1/a.wasm": b"1", MARKER: b"{}"})
    monkeypatch.setattr(export, "find_site", lambda: tmp_path / "site")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "site"


def test_a_second_export_replaces_only_what_the_first_wrote(site, tmp_path):
    out = tmp_path / "new" / "out"
    assert main(["export", "new/out"]) == 0
    (out / "CNAME").write_text("mine")
    shutil.rmtree(site)
    write_tree(site, {"index.html": b"2", "runtime/2/a.wasm": b"2"})

    assert main(["export", "new/out"]) == 0
    (out / MARKER).unlink()
    assert tree(out) == {"CNAME": b"mine", "index.html": b"2", "runtime/2/a.wasm": b"2"}
    assert not (out / "runtime" / "1").exists()


@pytest.mark.parametrize(
    "marker", [None, b"", b"[]", b'{"files": "ab"}', b'{"files": [1]}', b'{"files": ["../keep"]}']
)
def test_someone_elses_folder_is_left_alone(marker, tmp_path, capsys):
    write_tree(tmp_path, {"out/index.html": b"mine", "keep": b"mine"})
    if marker is not None:
        (tmp_path / "out" / MARKER).write_bytes(marker)
    before = tree(tmp_path)
    assert main(["export", "out"]) == 2
    assert "did not write" in capsys.readouterr().err
    assert tree(tmp_path) == before


@pytest.mark.parametrize("target", ["", ".", "file", "file/out", "site", "site/out"])
def test_a_bad_target(target, tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    before = tree(tmp_path)
    assert main(["export", target]) == 2
    assert capsys.readouterr().err.count("\n") == 1
    assert tree(tmp_path) == before


@pytest.mark.parametrize("exports_before", [0, 1])
def test_a_disk_that_fills_while_the_list_is_written(exports_before, monkeypatch, capsys):
    def fill_up(path, text):
        path.write_bytes(text[:5].encode())
        raise OSError(errno.ENOSPC, "No space left on device")

    for _ in range(exports_before):
        assert main(["export", "out"]) == 0
    with monkeypatch.context() as full:
        full.setattr(Path, "write_text", fill_up)
        assert main(["export", "out"]) == 2
    assert capsys.readouterr().err == "stackade: No space left on device\n"
    assert main(["export", "out"]) == 0
    assert tree(Path("out")).keys() == {MARKER, "index.html", "runtime/1/a.wasm"}


def test_a_list_that_an_earlier_release_left_cut_short():
    page = b'<script type="application/json" id="build">'
    write_tree(Path("out"), {"index.html": page, MARKER: b'{\n "fil', "CNAME": b"mine"})
    assert main(["export", "out"]) == 0
    assert tree(Path("out")).items() > {"index.html": b"1", "CNAME": b"mine"}.items()


@pytest.mark.parametrize("target", ["runtime", "../elsewhere"], ids=["a loop", "another folder"])
def test_a_linked_folder_is_never_written_through(target, capsys):
    assert main(["export", "out"]) == 0
    shutil.move("out/runtime", "elsewhere")
    Path("elsewhere/1/a.wasm").write_text("mine")
    Path("out/runtime").symlink_to(target)
    assert main(["export", "out"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "runtime is a link" in line
    assert Path("elsewhere/1/a.wasm").read_text() == "mine"


def test_a_file_that_is_a_loop_of_links_is_replaced():
    assert main(["export", "out"]) == 0
    Path("out/index.html").unlink()
    Path("out/index.html").symlink_to("index.html")
    assert main(["export", "out"]) == 0
    assert Path("out/index.html").read_text() == "1"
