"""The gesture reader, under clean strokes and under the noisy, curved ones of `tools.thumbs`."""

from random import Random

import pytest

from tools import thumbs
from tools.thumbs import Leg, read


def steady(*legs):
    """Each leg is pixels right, pixels down and milliseconds, reported every 10 ms."""
    x = y = time = 0
    yield x, y, time
    for right, down, ms in legs:
        for _ in range(steps := ms // 10):
            x, y, time = x + right / steps, y + down / steps, time + 10
            yield x, y, time


@pytest.mark.parametrize(
    ("legs", "controls"),
    [
        ([(0, 0, 80)], ["cw"]),
        ([(5, 5, 60)], ["cw"]),
        ([(0, 7, 10)], ["cw"]),
        ([(0, 0, 900)], []),
        ([(78, 0, 300)], ["right"] * 3),
        ([(-78, 34, 60)], ["left"] * 3),
        ([(53, 0, 100), (-55, 0, 100)], ["right", "right", "left", "left"]),
        ([(21, 0, 50), (-21, 0, 50)], []),
        ([(0, 120, 80)], ["hard_drop"]),
        ([(44, 144, 80)], ["hard_drop"]),
        ([(-53, 0, 300), (12, 120, 100)], ["left", "left", "soft_drop", "hard_drop"]),
        ([(0, 100, 600)], ["soft_drop"] * 4),
        ([(0, 100, 60), (0, 0, 400)], ["soft_drop"] * 4),
        ([(0, 60, 600), (30, 0, 200)], ["soft_drop", "soft_drop", "right"]),
        ([(0, -96, 80)], ["hold"]),
    ],
)
def test_clean_strokes(legs, controls):
    assert read(steady(*legs)) == controls


def test_the_step_is_the_players():
    assert read(steady((78, 0, 300)), step=6) == ["right"] * 2


@pytest.mark.parametrize("cell", thumbs.CELLS)
def test_a_slow_drag_down_that_drifts_goes_straight_down(cell):
    dice = Random(cell)
    for _ in range(60):
        leg = Leg(1.5 * cell * dice.choice([-1, 1]), 8 * cell, dice.uniform(1000, 2500))
        assert set(read(thumbs.samples([leg], dice.choice(thumbs.RATES), dice))) == {"soft_drop"}


@pytest.mark.parametrize("intent", thumbs.INTENTS)
def test_at_most_one_stroke_in_a_hundred_is_misread(intent):
    wrong = thumbs.misread(intent, 15, Random(1))
    assert len(wrong) <= 15 * len(thumbs.CELLS) * len(thumbs.RATES) / 100, wrong[:3]
