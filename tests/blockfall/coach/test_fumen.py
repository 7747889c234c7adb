from urllib.parse import quote

import py_fumen_py as codec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.blockfall.coach.fumen import MAX_CHARS, Diagram, read, write
from game.core.errors import BadData

BOX = "v115@9gF8DeF8DeF8DeF8NeAgH"
"""Four rows, each with six grey cells on the left."""
LONG = Diagram(("IJLOSTZ#..", ".#ZTSOLJI.") * 4, "TIO", "S")


def test_a_known_fumen():
    assert read(BOX) == [Diagram(("######....",) * 4)]
    assert write(Diagram(("######....",) * 4)) == BOX
    assert write(Diagram()) == "v115@vhAAgH"


@given(
    st.lists(st.text(".#IJLOSTZ", min_size=9, max_size=9).map("T".__add__), max_size=23),
    st.text("IJLOSTZ", max_size=30),
    st.sampled_from(["", "T", "I"]),
)
def test_round_trip(rows, queue, hold):
    diagram = Diagram(tuple(rows), queue, hold)
    assert read(write(diagram)) == [diagram]


@pytest.mark.parametrize(
    "paste",
    [
        lambda text: f"  {text}\n",
        lambda text: f"https://fumen.zui.jp/?{text}#english.js",
        lambda text: f"https://harddrop.com/fumen/?m{text[1:]}&x=1",
        lambda text: f"https://example.org/#?d={quote(text, safe='')}",
        lambda text: text.replace("?", ""),
        lambda text: text.replace("?", "?\r\n"),
        lambda text: f"> {text[:30]}\n> {text[30:]}",
        lambda text: f"{text[:30]} {text[30:]}",
        lambda text: f"Try <{text}>, it's fun",
        lambda text: f"Try {text} and tell me",
        lambda text: f"{text}\nWhat would you do?",
    ],
)
def test_as_people_paste_it(paste):
    assert "?" in write(LONG)
    assert read(paste(write(LONG))) == [LONG]


def test_pages_and_the_pieces_drawn_on_them():
    pages = [
        codec.Page(operation=codec.Operation(mino, codec.Rotation.SPAWN, x, 0))
        for mino, x in ((codec.Mino.I, 1), (codec.Mino.O, 8))
    ]
    pages[0].field = codec.Field()
    pages[1].field = codec.Field("IIII______")
    assert read(codec.encode(pages)) == [Diagram((), "IO"), Diagram(("IIII......",), "O")]


@pytest.mark.parametrize("text", ["", "hello", "v115@", BOX[:-2], "v114@vhAAgH", "v115@" + "/" * 9])
def test_junk_is_refused(text):
    with pytest.raises(BadData):
        read(text)


@given(st.text("ABghv9e/+8?", max_size=40))
def test_nothing_but_bad_data_escapes(tail):
    try:
        pages = read("v115@" + tail)
    except BadData:
        return
    assert all(len(row) == 10 for page in pages for row in page.rows)


def test_limits():
    with pytest.raises(BadData, match="longer than"):
        read(BOX + "A" * MAX_CHARS)
    with pytest.raises(BadData, match="23 rows"):
        write(Diagram(("#.........",) * 24))
