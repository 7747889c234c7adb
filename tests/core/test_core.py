import pickle
from collections import namedtuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import new_game
from game.blockfall.events import Ended, LevelledUp
from game.core.random import Random
from game.core.span import Span, cut
from game.registry import ENGINES


def test_random_is_splitmix64():
    # The published first outputs for this seed.
    random = Random(1234567)
    assert [random.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_shuffle_reaches_every_order_about_equally():
    random, counts = Random(1), {}
    for _ in range(6000):
        items = list("abc")
        random.shuffle(items)
        counts["".join(items)] = counts.get("".join(items), 0) + 1
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


@given(st.integers(-50, 50), st.integers(-50, 50), st.integers(1, 40))
def test_cut_agrees_with_sets_of_units(start, top, width):
    def units(span):
        return set(range(span.start, span.start + span.width)) if span else set()

    moving, under = Span(start, width), Span(top, width)
    kept, lost = cut(moving, under)
    assert units(kept) == units(moving) & units(under)
    assert units(lost) == units(moving) - units(under)


@pytest.mark.parametrize("name", ["chess", "", None, ["tower"], "core"])
def test_unknown_game(name):
    with pytest.raises(ValueError, match="unknown game"):
        new_game(name)


def test_events_of_different_kinds_differ():
    assert Ended(True) != LevelledUp(1)
    assert LevelledUp(1) not in [Ended(True)]
    assert Ended(True) == Ended(True) == (True,)
    assert Ended(True) != Ended(False)
    assert len({Ended(True), Ended(True), LevelledUp(1)}) == 2


def changeable_parts(value):
    """The ids of all that is reachable from a value and could be changed in place."""
    if isinstance(value, dict):
        inner = [part for name, part in value.items() if name != "options"]
    elif isinstance(value, list | tuple | set):
        inner = value
    elif hasattr(value, "__dict__") and not callable(value):
        inner = [vars(value)]
    else:
        return set()
    own = set() if isinstance(value, tuple) else {id(value)}
    return own.union(*map(changeable_parts, inner))


def main_action(game):
    return next((name for name in game.actions if name.endswith("hard_drop")), "drop")


@pytest.mark.parametrize("name", ENGINES)
class TestEveryEngine:
    def test_misuse_raises_value_error(self, name):
        with pytest.raises(ValueError, match="unknown option 'colour'"):
            new_game(name, colour=1)
        for seed in ("7", 1.5, True, 2**53):
            with pytest.raises(ValueError, match="seed"):
                new_game(name, seed=seed)
        game = new_game(name)
        for action in ("jump", None, []):
            with pytest.raises(ValueError, match="unknown action"):
                game.apply(action)
        game.advance(100)
        with pytest.raises(ValueError, match="backwards"):
            game.advance(99)
        with pytest.raises(ValueError, match="whole milliseconds"):
            game.advance(100.5)

    @given(st.data())
    def test_slicing_time_changes_nothing(self, name, data):
        whole, sliced = new_game(name, seed=3), new_game(name, seed=3)
        moves = st.tuples(st.integers(0, 2500), st.sampled_from(list(whole.actions)))
        frame = data.draw(st.sampled_from([7, 16, 33, 500]))
        time = 0
        for gap, action in data.draw(st.lists(moves, max_size=15)):
            stops = [*range(time, time + gap, frame), time + gap]
            time += gap
            assert whole.advance(time) == [e for stop in stops for e in sliced.advance(stop)]
            assert whole.apply(action) == sliced.apply(action)
            assert whole.snapshot() == sliced.snapshot()

    def test_nothing_changes_a_finished_game(self, name):
        game = new_game(name)
        while not game.over:
            game.apply(main_action(game))
        final = game.snapshot()
        assert game.advance(10**15) == game.advance(game.time + 1) == []
        assert not any(game.apply(action) for action in game.actions)
        assert game.snapshot() == final

    def test_a_copy_has_every_field_and_shares_none_that_can_change(self, name):
        game = new_game(name)
        game.advance(1300)
        game.apply(main_action(game))
        twin = game.copy()
        assert pickle.dumps(twin) == pickle.dumps(game)
        assert not changeable_parts(twin) & changeable_parts(game)

    def test_its_events_equal_no_other_kind(self, name):
        for event in new_game(name).apply(main_action(new_game(name))):
            assert event != namedtuple("Other", event._fields)(*event)

    def test_a_copy_is_independent(self, name):
        game = new_game(name)
        before = game.snapshot()
        twin = game.copy()
        twin.advance(1800)
        twin.apply(main_action(game))
        assert game.snapshot() == before != twin.snapshot()
