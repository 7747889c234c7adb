import base64
import json
import textwrap
import tracemalloc
import zlib
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import BadData
from game.registry import GAMES, engine_class
from game.replay import limits
from game.replay.file import dumps, loads
from game.replay.link import pack, unpack
from game.replay.model import Replay, play
from tests.strategies import json_values, mutations

FIELDS = {
    "format": 1,
    "game": "tower",
    "seed": 0,
    "options": {},
    "inputs": [[1800, "drop"], [2700, "drop"]],
    "end": 2700,
    "score": 400,
}
RUN = Replay("tower", 0, {}, [(1800, "drop"), (2700, "drop")], 2700, 400)
LINK = f"https://example.org/games/#replay={pack(RUN)}"


def raw_link(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_the_documented_file():
    assert loads(json.dumps(FIELDS)) == RUN
    assert json.loads(dumps(RUN)) == FIELDS
    assert play(RUN).score == 400


def test_a_link_built_from_the_documented_layout():
    header = {k: v for k, v in FIELDS.items() if k != "inputs"} | {"actions": ["drop"]}
    columns = bytes([0, 0, 1800 % 256, 900 % 256, 1800 // 256, 900 // 256, 0, 0, 0, 0])
    assert unpack(raw_link(json.dumps(header).encode() + b"\n" + columns)) == RUN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", [json.dumps(FIELDS, indent="\t"), LINK + "\n"])
def test_files_as_people_save_them(encoding, text):
    assert loads(text.replace("\n", "\r\n").encode(encoding)) == RUN


@pytest.mark.parametrize(
    "link",
    [
        LINK,
        pack(RUN),
        f"#replay={pack(RUN)}",
        LINK.replace("#replay", "#race"),
        f"  <{LINK}>\n",
        f"Beat this ({LINK}).",
        f"{LINK} beat that",
        f"{LINK}&utm_source=chat",
        "\r\n> ".join(textwrap.wrap(LINK, 20)),
        "\u200b\u00a0".join(textwrap.wrap(LINK, 7)),
        quote(LINK, safe=""),
        quote(" \n".join(textwrap.wrap(LINK, 30)), safe=":/#="),
        quote("%0D%0A".join(textwrap.wrap(LINK, 30)), safe=":/#="),
        "".join(f"%{byte:02X}" for byte in LINK.encode()),
    ],
)
def test_links_as_people_paste_them(link):
    assert unpack(link) == RUN


def test_a_link_cut_anywhere_says_so():
    start = LINK.index("=") + 1
    for length in range(start, len(LINK) - 1):
        with pytest.raises(BadData, match="cut off"):
            unpack(LINK[:length])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format 2 is from a newer release"),
        ({"format": 0}, "unknown format 0"),
        ({"format": "1"}, "'format' must be a whole number"),
        ({"game": "chess"}, "unknown game 'chess'"),
        ({"seed": 1.5}, "'seed' must be a whole number"),
        ({"seed": 10**30}, "seed"),
        ({"score": True}, "'score' must be a whole number"),
        ({"options": {"seed": 1}}, "unknown option 'seed'"),
        ({"options": []}, "'options' must be an object"),
        ({"inputs": {}}, "'inputs' must be a list"),
        ({"inputs": [[1, "jump"]]}, "input 1 has the unknown action 'jump'"),
        ({"inputs": [[1, "drop"], ["2", "drop"]]}, "input 2 must be"),
        ({"inputs": [[1, "drop", 3]]}, "input 1 must be"),
        ({"inputs": [[9, "drop"], [8, "drop"]]}, "input 2 is out of order"),
        ({"inputs": [[-1, "drop"]]}, "input 1 is out of order"),
        ({"end": 2699}, "after the end"),
        ({"end": limits.MAX_DURATION_MS + 1}, "a run lasts"),
        ({"note": [[[[[[[[1]]]]]]]]}, "nested more than 8"),
    ],
)
def test_each_fault_is_named(change, cause):
    with pytest.raises(BadData, match=cause):
        loads(json.dumps(FIELDS | change))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: json.dumps(FIELDS)[:-9], "cut off"),
        (lambda: "[1]", "does not come from Stackade"),
        (lambda: "[" * 200_000, "nested"),
        (lambda: '["]\\"]",' * 100, "nested"),
        (lambda: '["\\\\",' * 100 + "1" + "]" * 100, "nested"),
        (lambda: '{"format": ' + "9" * 5000 + "}", "too many digits"),
        (lambda: b" " * (limits.MAX_FILE_BYTES + 1), "larger than 24 MiB"),
        (lambda: "[" + "[]," * 900_000, "too many values"),
        (lambda: "#replay=" + "A" * limits.MAX_LINK_CHARS, "longer than"),
        (lambda: "#replay=" + raw_link(bytes(30_000_000)), "unpacks to more than"),
        (lambda: "https://example.org/#tower", "no '#replay=' part"),
        (lambda: LINK[:-20] + "x" + LINK[-19:].swapcase(), "damaged|cut off"),
    ],
)
def test_junk_and_limits(make, cause):
    with pytest.raises(BadData, match=cause):
        loads(make())


def test_nesting_up_to_the_limit_and_brackets_in_text_are_fine():
    assert loads(json.dumps(FIELDS | {"note": [[[[[[['"' + "[{" * 99]]]]]]]})) == RUN


def test_one_input_too_many_is_refused_in_either_form():
    run = RUN._replace(inputs=[(0, "drop")] * (limits.MAX_INPUTS + 1))
    for text in (dumps(run), "#replay=" + pack(run)):
        with pytest.raises(BadData, match="750,000 inputs"):
            loads(text)


@given(st.sampled_from(list(GAMES)), st.data())
def test_both_forms_round_trip(game, data):
    actions = st.sampled_from(list(engine_class(game).actions))
    times = st.integers(0, limits.MAX_DURATION_MS)
    inputs = sorted(data.draw(st.lists(st.tuples(times, actions))), key=lambda pair: pair[0])
    run = Replay(game, data.draw(st.integers(-9, 2**40)), {}, inputs, limits.MAX_DURATION_MS, 5)
    assert unpack(pack(run)) == loads(dumps(run)) == run
    assert pack(run)[-1].isalnum()
    play(run)


def assert_valid_or_bad_data(read, data):
    with suppress(BadData):
        run = read(data)
        play(run)
        assert loads(dumps(run)) == run


@settings(max_examples=300)
@given(st.binary() | st.text() | mutations(json.dumps(FIELDS).encode()) | mutations(LINK.encode()))
def test_fuzz_bytes(data):
    assert_valid_or_bad_data(loads, data)


@settings(max_examples=300)
@given(st.sampled_from(list(GAMES)), st.data())
def test_fuzz_fields(game, data):
    names = st.sampled_from([*engine_class(game).defaults, "other"])
    options = data.draw(st.dictionaries(names, json_values, max_size=2))
    change = data.draw(st.dictionaries(st.sampled_from(list(FIELDS)), json_values, max_size=1))
    fields = FIELDS | {"game": game, "inputs": [], "options": options} | change
    assert_valid_or_bad_data(loads, json.dumps(fields))


@settings(max_examples=200)
@given(
    mutations(zlib.decompress(base64.urlsafe_b64decode(pack(RUN) + "==="[: -len(pack(RUN)) % 4])))
)
def test_fuzz_the_inside_of_a_link(data):
    assert_valid_or_bad_data(unpack, raw_link(data))


def test_text_that_was_read_with_its_byte_order_mark_loads():
    assert loads("\ufeff" + dumps(RUN)) == RUN


def test_the_widest_text_is_refused_within_200_mb():
    """One emoji makes Python keep four bytes for every character."""
    data = '["\N{BRICK}"]'.encode().ljust(limits.MAX_FILE_BYTES)
    tracemalloc.start()
    try:
        with pytest.raises(BadData, match="emoji"):
            loads(data)
        assert len(data) + tracemalloc.get_traced_memory()[1] < 180e6
    finally:
        tracemalloc.stop()


def test_the_most_inputs_fit_in_a_file():
    entry = json.dumps([6 * 3_600_000, "release_right"]) + ", "
    assert len(entry) * limits.MAX_INPUTS < limits.MAX_FILE_BYTES


def test_an_escaped_backslash_does_not_hide_the_nesting_after_it():
    with pytest.raises(BadData, match="nested"):
        loads(json.dumps({"note": "\\", "deep": json.loads("[" * 20 + "]" * 20)} | FIELDS))


def test_a_link_with_bytes_to_spare_is_damaged():
    stream = zlib.decompress(base64.urlsafe_b64decode(pack(RUN) + "===")) + b"\0"
    with pytest.raises(BadData, match="do not match"):
        unpack(base64.urlsafe_b64encode(zlib.compress(stream)).decode())


def test_a_link_of_nothing_but_escapes_is_refused_before_they_are_undone():
    assert unpack(LINK + "%20" * limits.MAX_LINK_ESCAPES) == RUN
    with pytest.raises(BadData, match="percent-encoded"):
        unpack(LINK + "%20" * (limits.MAX_LINK_ESCAPES + 1))


def test_an_emoji_in_a_file_of_a_usual_size_does_no_harm():
    text = json.dumps(FIELDS | {"note": "\N{BRICK}"}, ensure_ascii=False)
    assert loads(text.encode()) == loads(json.dumps(FIELDS))
