import io
import json
import os
import subprocess
import sys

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
        (["verify", "no-such-file.json"], "no-such-file.json"),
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


def test_a_reader_that_has_gone_gets_no_message():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "game.cli", "verify", "#replay=" + pack(RUN)]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
