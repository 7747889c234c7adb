import shutil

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
