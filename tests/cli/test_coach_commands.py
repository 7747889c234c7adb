import json
import sys

import pytest

from game.cli.main import main
from game.replay.file import loads
from game.replay.model import play


@pytest.mark.parametrize("queue", ["TIO", "tio", " T, I, O\n"])
def test_perft_prints_a_bare_integer(capsys, queue):
    assert main(["perft", queue]) == 0
    assert capsys.readouterr() == ("5578\n", "")


def test_perft_shows_progress_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["perft", "TIO"]) == 0
    out, err = capsys.readouterr()
    assert out == "5578\n"
    assert "counting 50.0%" in err


@pytest.mark.parametrize(
    "words",
    [
        ["perft", ""],
        ["perft", "TIX"],
        ["perft", "T" * 9],
        ["autoplay", "--pieces", "-1"],
        ["autoplay", "--pieces", "1000000"],
        ["autoplay", "--seed", str(2**60)],
    ],
)
def test_bad_input_is_one_line(capsys, words):
    assert main(words) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)


def test_autoplay_prints_a_replay_that_verifies(capsys):
    assert main(["autoplay", "--seed", "4", "--pieces", "40"]) == 0
    text = capsys.readouterr().out
    game = play(loads(text))
    assert (game.pieces, game.over, game.score) == (40, False, json.loads(text)["score"])
    assert json.loads(text)["options"] == {"mode": "marathon", "endless": True}
