"""A link that is read lazily is the same replay, at a cost that its inputs hardly add to."""

import random
import tracemalloc
from itertools import accumulate

import pytest

from game import BadData
from game.arcade import routes
from game.arcade.saving.backup import open_file
from game.replay.file import dumps
from game.replay.limits import MAX_INPUTS
from game.replay.link import pack, unpack, unpack_lazily
from game.replay.model import Replay
from game.replay.playback import Playback


@pytest.mark.parametrize("count", [0, 1, 1024, 2048, 2500])
def test_it_reads_as_the_list_does(count):
    chance = random.Random(count)
    times = accumulate(chance.choices([0, 1, 70_000], [400, 3, 1], k=count), initial=5)
    inputs = [(time, chance.choice(["drop", "pause"])) for time in times][:count]
    run = Replay("tower", 0, {}, inputs, 10**8, 0)
    lazy = unpack_lazily(pack(run))
    assert (lazy, pack(lazy), dumps(lazy)) == (run, pack(run), dumps(run))
    assert type(unpack(pack(run)).inputs) is list
    for part in (slice(1000, 1100), slice(-3, None), slice(None, None, -7)):
        assert lazy.inputs[part] == inputs[part]
    for time in {at + step for at, _ in [(1, ""), *inputs] for step in (-1, 0, 1)}:
        assert lazy.inputs.count_until(time) == sum(at <= time for at, _ in inputs)


@pytest.mark.parametrize(
    ("last", "cause"), [((9, "fly"), "input 3 has the unknown"), ((11, "drop"), "input 3 is out")]
)
def test_a_fault_is_named_by_its_input(last, cause):
    with pytest.raises(BadData, match=cause):
        unpack_lazily(pack(Replay("tower", 0, {}, [(1, "drop"), (2, "drop"), last], 10, 0)))


def test_the_page_opens_the_longest_link_without_making_its_inputs():
    link = pack(Replay("tower", 0, {}, [(1, "pause")] * MAX_INPUTS, 1, 0))
    tracemalloc.start()
    try:
        picked = pack(open_file(f"#replay={link}".encode()))
        playback = Playback(routes.parse(f"#replay={picked}", 0).replay)
        playback.follow(1)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (picked, len(playback.replay.inputs)) == (link, MAX_INPUTS)
    assert peak < 30 * MAX_INPUTS  # A tuple alone takes 56 bytes.
