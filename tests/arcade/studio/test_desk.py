import pytest

from game import BadData
from game.arcade.blockfall.studio.desk import EXAMPLE, LONGEST_SOURCE, Desk, read_source
from game.arcade.blockfall.studio.examples import EXAMPLES, FIRST
from game.arcade.blockfall.studio.scoring import Card, table, verdict
from tests.arcade.browser import exported, imported


def test_it_opens_on_a_ten_line_bot_and_saves_nothing(desk, shelf):
    assert len(desk.source.splitlines()) == 10
    assert not shelf


def test_editing_an_example_never_touches_another_bot(desk, tab):
    desk.edit("one")
    desk.open(EXAMPLE + "Random")
    desk.edit("two")
    desk.edit("")
    again = Desk(tab())
    assert (again.name, again.source, again.names()) == ("My bot 2", "", ["My bot", "My bot 2"])
    again.open("My bot")
    assert again.source == "one"


def test_two_tabs_lose_nothing(desk, tab):
    desk.edit("first")
    other = Desk(tab())
    other.edit("theirs")
    assert desk.refresh() and desk.source == "theirs"
    other.edit("theirs, later")
    desk.edit("ours, before hearing of that")
    sources = {desk.open(name) or desk.source for name in desk.names()}
    assert sources == {"theirs, later", "ours, before hearing of that"}


def test_a_bot_deleted_in_another_tab_stays_open_here(desk, tab):
    desk.edit("text")
    Desk(tab()).delete()
    assert not desk.refresh()
    desk.edit("text, more")
    assert desk.names() == ["My bot"]


def test_bots_are_in_the_backup(tab, shelf):
    here, there = tab(), tab(on=type(shelf)())
    longest = '["{,:' * (LONGEST_SOURCE // 5)
    Desk(here).edit(longest)
    Desk(there).edit("its own")
    imported(there, exported(here))
    desk = Desk(there)
    assert {desk.open(name) or desk.source for name in desk.names()} == {longest, "its own"}
    assert [desk.open(name) or desk.name for name in desk.names()] == [
        "My bot",
        "My bot (other copy)",
    ]


def test_rename_copy_and_delete(desk):
    desk.edit("text")
    desk.keep(card := Card(desk.version, 20))
    desk.rename("  example:Ace\n")
    desk.duplicate()
    assert desk.names() == ["example Ace", "example Ace 2"]
    assert (desk.file_name, desk.cards()) == ("example_ace_2.py", (card, None))
    for name in ("example Ace", "?/_"):
        with pytest.raises(BadData):
            desk.rename(name)
    desk.delete(), desk.delete()
    assert (desk.names(), desk.source) == ([], EXAMPLES[FIRST])


def test_the_last_version_is_the_last_other_one_scored(desk):
    desk.keep(first := Card(desk.version, 20, wins=(20, 3)))
    desk.edit("second")
    assert desk.cards() == (None, first)
    desk.keep(Card(desk.version, 7))
    assert desk.cards() == (None, first)
    desk.keep(second := Card(desk.version, 20, 100, 30, 25, 1, (9,)))
    desk.keep(Card(desk.version, 20))
    assert desk.cards() == (second, first)
    assert table(second, first)[:5] == [
        ("Lines a game", "1.5", "0.0"),
        ("Attack a piece", "0.25", "0.00"),
        ("Games survived", "1 of 20", "0 of 20"),
        ("Wins at level 1", "9 of 20", "20 of 20"),
        ("Wins at level 2", "·", "3 of 20"),
    ]


def test_files(desk):
    for name, source in (("a.py", "1"), ("a.PY.txt", "1"), ("a.py", "2"), (".py", "")):
        desk.add_file(name, source)
    assert desk.names() == ["My bot", "a", "a 2"]
    assert read_source("é\r\nb\rc".encode("utf-8-sig")) == "é\nb\nc"


@pytest.mark.parametrize(
    "data", [b"caf\xe9", "a".encode("utf-16-le"), b"#" * (LONGEST_SOURCE + 1)], ids=len
)
def test_files_that_are_refused(data):
    with pytest.raises(BadData, match=r"UTF-8|200 kB"):
        read_source(data)


def test_half_the_matches_do_not_beat_a_level():
    assert verdict(Card("", wins=(11, 10))) == "It beats level 1, but not yet level 2."
