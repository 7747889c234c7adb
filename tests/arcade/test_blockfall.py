"""Blockfall's words, splits and art."""

import re

import pytest

from game import new_game
from game.arcade.blockfall import art, splits, words
from game.arcade.blockfall.controls import CONTROLS
from game.blockfall.engine import Blockfall
from game.blockfall.events import Cleared
from game.blockfall.pieces import KINDS, SHAPES
from game.replay.link import pack
from game.replay.model import Replay
from tools import dropper


def test_controls_use_real_actions_and_share_no_key_or_button():
    actions = {action for c in CONTROLS for action in (c.press, c.release) if action}
    assert actions <= set(Blockfall.actions)
    bound = [key for control in CONTROLS for key in (*control.keys, *control.buttons)]
    assert len(bound) == len(set(bound))


@pytest.mark.parametrize(
    ("clear", "callout"),
    [
        (Cleared((0,), "none", 0, 0, False), ("Single", "", "plain")),
        (Cleared((0, 1, 2, 3), "none", 0, 1, False), ("Quad", "Back-to-back", "quad")),
        (
            Cleared((0, 1), "full", 3, 2, False),
            ("T-spin double", "Back-to-back 2 · Combo 3", "spin"),
        ),
        (Cleared((0,), "mini", 0, 0, False), ("Mini T-spin single", "", "spin")),
        (Cleared((0, 1), "none", 0, 0, True), ("All clear", "Double", "perfect")),
    ],
)
def test_callouts(clear, callout):
    assert words.clear_callout(clear) == callout


def test_running_figures():
    ultra, dig = new_game("blockfall", mode="ultra"), new_game("blockfall", mode="dig")
    assert (words.time_shown(ultra, 30_000), words.completion(ultra, 30_000)) == ("1:30.0", 0.25)
    assert (words.time_shown(dig, 30_000), words.lines_shown(dig)) == ("0:30.0", "0/10")
    assert (words.per_second(0, 0), words.per_second(5, 2000)) == ("0.00", "2.50")
    assert words.per_second(1, 1) == "1.00"


def test_the_daily_sprint_is_named():
    games = (new_game("blockfall", mode="sprint", daily=daily) for daily in (True, False))
    assert [words.intro(game)[0] for game in games] == ["Daily sprint", "Sprint"]


def finish(steps):
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        return stop.value


def test_splits_come_from_the_best_run_and_a_damaged_one_has_none():
    game = new_game("blockfall", seed=1, mode="sprint")
    link = pack(Replay.of(game, list(dropper.play(game, 200, gap_ms=50)))._replace(end=10**6))
    assert finish(splits.splits_of(link)) == game.tally.splits != []
    assert finish(splits.splits_of(link[:40])) == []
    assert words.ending(game) == "Sprint complete"
    assert dict(words.statistics(game))["Pieces"] == str(game.pieces)


def test_splits_compare_as_far_as_the_best_goes():
    assert splits.compare([9_000, 21_500, 30_000], [10_250, 20_000]) == [
        ("10 lines", "0:09.00", "\N{MINUS SIGN}1.25", "ahead"),
        ("20 lines", "0:21.50", "+1.50", "behind"),
        ("30 lines", "0:30.00", "", "plain"),
    ]


def corners(path):
    return [(float(x), float(y)) for x, y in re.findall(r"M(-?[\d.]+) (-?[\d.]+)", path)]


def test_a_stack_has_each_cell_in_its_own_layer():
    picture = art.stack(["#........T", ".T........"], marked=False)
    assert corners(picture["garbage"]) == [(0, 380)]
    assert corners(picture["T"]) == [(180, 380), (20, 360)]
    assert (len(corners(picture["light"])), picture["I"], "marks" in picture) == (3, "", False)


def test_every_kind_has_its_own_mark():
    assert len({art.stack([kind + "." * 9], marked=True)["marks"] for kind in KINDS}) == 7


def test_previews_are_centred_in_their_slots():
    for kind in KINDS:
        xs, ys = zip(*corners(art.queue("I" + kind, marked=False)["light"])[4:], strict=True)
        assert (min(xs) + max(xs) + art.UNIT, min(ys) + max(ys) + art.UNIT) == (80, 180)


def test_an_outline_has_only_outer_edges():
    assert [len(corners(art.outline(SHAPES[kind][0]))) for kind in "OT"] == [8, 10]
