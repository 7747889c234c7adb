"""`stackade review`."""

import json

import pytest

from game import new_game
from game.cli.main import main
from game.replay.file import dumps
from game.replay.link import pack
from game.replay.model import Replay
from tests.blockfall.coach.games import reported


def printed(capsys, *words):
    assert main(["review", *words]) == 0
    return capsys.readouterr().out


def test_it_prints_mistakes_worst_first(tmp_path, capsys):
    (file := tmp_path / "run.json").write_text(dumps(reported("classic-review")))
    mistakes = json.loads(printed(capsys, str(file), "--json"))["mistakes"]
    costs = [one["cost"] for one in mistakes]
    assert costs == sorted(costs, reverse=True)
    assert min(costs) > 0
    cards = [line for line in printed(capsys, str(file)).splitlines() if ": Cost " in line]
    assert len(cards) == 5
    for card, one in zip(cards, mistakes, strict=False):
        assert f"Piece {one['piece']} at" in card
        assert f"Cost {one['cost']} (hold {one['hold'] or '-'}, piece {one['queue'][0]}" in card


def test_it_names_the_opener_of_a_link(capsys):
    out = printed(capsys, f"http://localhost/#review={pack(reported('dt-cannon'))}")
    assert "Opener: DT Cannon" in out
    assert "T-spin triple" in out.partition("Best moves")[2]


def test_it_takes_the_seat_from_the_link_or_the_option(capsys):
    match = new_game("versus", 1)
    match.apply("1:hard_drop")
    link = f"#review={pack(Replay.of(match, [(0, '1:hard_drop')]))}"
    ways = [link], [link + "&seat=1"], [link, "--seat", "1"], [link + "&seat=1", "--seat", "0"]
    counts = [json.loads(printed(capsys, *words, "--json"))["pieces"] for words in ways]
    assert counts == [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("game", "more", "cause"),
    [("tower", [], "only a game of Blockfall"), ("blockfall", ["--seat", "1"], "only a match")],
)
def test_it_refuses_what_it_cannot_review(capsys, game, more, cause):
    assert main(["review", f"#replay={pack(Replay.of(new_game(game), []))}", *more]) == 2
    assert cause in capsys.readouterr().err
