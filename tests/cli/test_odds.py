import json

import pytest

from game.cli.main import main


def figures(capsys, *words):
    assert main(["odds", "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)


def test_json(capsys):
    found = figures(capsys, "--jitter", "50")
    assert (found["immortal"], found["verdict"]) == (False, "solved")
    assert round(found["mean_score"], 1) == 56.1
    assert (round(found["mean_death_width"], 3), round(found["growth_rate"], 3)) == (0.039, 0.001)


@pytest.mark.parametrize(
    ("words", "verdict", "saying"),
    [
        (["--jitter", "9.7"], "immortal", "immortal"),
        (["--jitter", "10"], "bounded", "at least 1e25"),
        (["--jitter", "12", "--uncapped"], "endless", "for ever"),
    ],
)
def test_where_there_is_no_mean(capsys, words, verdict, saying):
    found = figures(capsys, *words, "--sensitivity")
    assert (found["verdict"], found["immortal"]) == (verdict, verdict == "immortal")
    nulls = ("mean_score", "mean_death_width", "growth_rate", "sensitivity")
    assert [found[name] for name in nulls] == [None] * 4
    assert main(["odds", *words]) == 0
    assert saying in capsys.readouterr().out


def test_text(capsys):
    assert main(["odds", "--jitter", "100", "--sensitivity"]) == 0
    out = capsys.readouterr().out
    assert "the mean score is 29.5" in out
    assert "Elasticity to ramp" in out


@pytest.mark.parametrize("jitter", ["-1", "nan", "inf", "1e9", "fast", ""])
def test_a_bad_jitter_is_one_line(capsys, jitter):
    assert main(["odds", "--jitter", jitter]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "jitter" in err
