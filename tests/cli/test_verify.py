import io
import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from game.cli.main import main
from game.replay.file import dumps
from game.replay.link import pack
from game.replay.model import Replay, play

RUN = Replay("tower", 0, {}, [(1800, "drop"), (2700, "drop")], 2700, 400)
LINE = "Tower Stack: score 400, time 0:02.700, unfinished\n"


def test_a_file_a_link_and_standard_input_agree(tmp_path, capsys, monkeypatch):
    file = tmp_path / "replay=1.json"
    file.write_text(dumps(RUN), encoding="utf-16")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(file.read_bytes())))
    for source in (
        str(file),
        f"https://example.org/{'a' * 300}#replay={pack(RUN)}",
        f"#race={pack(RUN)}",
        "-",
    ):
        assert main(["verify", source]) == 0
        assert capsys.readouterr() == (LINE, "")


def test_json_is_the_final_snapshot_and_a_false_claim_is_status_1(capsys):
    assert main(["verify", "#replay=" + pack(RUN._replace(score=1000)), "--json"]) == 1
    out, err = capsys.readouterr()
    assert json.loads(out) == play(RUN).snapshot()
    assert "claims 1000, but the true score is 400" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["verify", "#replay=" + pack(RUN)[:-9]], "cut off"),
        (["verify", "no-such-file.json"], "stackade: 'no-such-file.json': No such file"),
        (["verify", ""], "stackade: '': No such file"),
        (["verify", "-"], "closed"),
        (["export", "~no-such-user/site"], "~no-such-user"),
        (["verify"], "required"),
        (["dance"], "invalid choice"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, monkeypatch, words, cause):
    monkeypatch.setattr("sys.stdin", None)
    assert main(words) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_output_that_the_code_page_lacks_is_no_failure(monkeypatch):
    pipe = io.BytesIO()
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(pipe, encoding="cp932"))
    run = Replay("blockfall", 0, {"mode": "marathon"}, [], 0, 0)
    assert main(["verify", "#replay=" + pack(run)]) == 0
    assert pipe.getvalue().startswith(rb"Blockfall \xb7 Marathon: score 0")


@pytest.mark.parametrize(("queue", "status", "out"), [("O", 0, "9\n"), ("X", 2, "")])
def test_a_closed_stderr_changes_neither_status_nor_output(capsys, monkeypatch, queue, status, out):
    monkeypatch.setattr("sys.stderr", None)
    assert (main(["perft", queue]), capsys.readouterr().out) == (status, out)


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"stackade {version('stackade')}\n"


def test_a_reader_that_has_gone_gets_no_message():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "game.cli", "verify", "#replay=" + pack(RUN)]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
