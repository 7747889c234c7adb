import pytest

from game import BadData
from game.arcade.saving.items import Collection, Merge
from game.replay.document import field
from tests.arcade.browser import carry

STARS = Collection("stars", lambda data: field(data, "stars", int), Merge.HIGHEST, rank=int)
DUE = Collection("due", lambda data: field(data, "day", int))
BOTS = Collection("bots", lambda data: field(data, "code", str), Merge.BOTH)


@pytest.fixture
def devices(tab, shelf):
    return tab(), tab(on=type(shelf)())


def test_a_tab_reads_what_another_has_written(tab):
    one, two = tab().items(DUE), tab().items(DUE)
    assert two.get("a") is None
    one.put("a", {"day": 1})
    two.put("b", {"day": 2})
    assert one.all() == two.all() == {"a": 1, "b": 2}
    one.remove("b")
    assert two.all() == {"a": 1}


def test_the_highest_stays_whoever_offers_a_lower_one(devices):
    here, there = devices
    assert [here.items(STARS).put("a", {"stars": n}) for n in (2, 1)] == [True, False]
    there.items(STARS).put("a", {"stars": 3})
    assert (carry(here, there), carry(there, here)) == (0, 1)
    assert here.items(STARS).get("a") == 3


def test_the_newest_wins_even_after_an_import_from_a_fast_clock(devices, monkeypatch):
    here, there = devices
    with monkeypatch.context() as patch:
        patch.setattr("time.time_ns", lambda: 10**19)
        there.items(DUE).put("a", {"day": 1})
    carry(there, here)
    here.items(DUE).put("a", {"day": 2})
    assert (carry(there, here), carry(here, there)) == (0, 1)
    assert there.items(DUE).get("a") == 2


def test_an_import_keeps_both_texts_once(devices):
    here, there = devices
    here.items(BOTS).put("mine", {"code": "one"})
    there.items(BOTS).put("mine", {"code": "two"})
    assert (carry(there, here), carry(there, here)) == (1, 0)
    assert list(here.items(BOTS).all().values()) == ["one", "two"]


def test_a_tab_replaces_only_the_text_that_it_has_seen(tab):
    one, two = tab().items(BOTS), tab().items(BOTS)
    one.put("mine", {"code": "first"})
    two.get("mine")
    two.put("mine", {"code": "second"})
    assert one.all() == {"mine": "second"}
    one.put("mine", {"code": "third"})
    assert list(one.all().values()) == ["third", "second"]


def test_logs_from_two_devices_are_joined(devices):
    here, there = devices
    for profile, day in ((here, 1), (here, 1), (there, 2)):
        profile.items(DUE).add({"day": day})
    assert (carry(there, here), carry(there, here)) == (1, 0)
    assert sorted(here.items(DUE).all().values()) == [1, 1, 2]


def test_what_the_feature_cannot_parse_is_set_aside(tab, shelf, told):
    tab().items(Collection("due", str)).put("a", "soon")
    assert tab().items(DUE).all() == {}
    assert [key.split(":")[1] for key in shelf] == ["aside"]
    assert "set aside" in told[0]


@pytest.mark.parametrize("data", [{"day": "1"}, {"day": 1, "deep": [[[[[1]]]]]}])
def test_what_could_not_be_read_back_is_refused(tab, shelf, data):
    with pytest.raises(BadData):
        tab().items(DUE).put("a", data)
    assert shelf == {}


def test_a_value_that_could_not_be_stored_is_merged_with_another_tabs(tab, shelf):
    full, shelf.quota = tab(), 0
    full.items(STARS).put("a", {"stars": 3})
    shelf.quota = 10**6
    tab().items(STARS).put("a", {"stars": 1})
    full.retry()
    assert tab().items(STARS).get("a") == 3
