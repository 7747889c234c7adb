"""The two parts of Pyodide are the stock one, and nothing reads the held-back data early."""

import json

import pytest

from tools.site import BuildError, node
from tools.site.split import recording, tables
from tools.site.split.binary import Kind, Module, Reader
from tools.site.split.parts import split
from tools.site.split.script import eager, trim
from tools.site.split.steady import IDLE_CATCH
from tools.site.split.watch import Watched, reads

# All that Python has, except the owners of the tables, on all kinds of text and number.
EVERYTHING_ELSE = """
import bz2, cmath, datetime, decimal, hashlib, json, lzma, math, pickle, re, sqlite3, struct, zlib
import compression.zstd, xml.etree.ElementTree as xml

text = "".join(map(chr, [*range(0xD800), *range(0xE000, 0x110000, 61)]))
for method in ("upper", "lower", "title", "casefold", "swapcase", "split", "splitlines"):
    getattr(text, method)()
for letter in text[::5]:
    letter.isdigit(), letter.isnumeric(), letter.isidentifier(), repr(letter)
re.findall(r"(?i)\\w+|\\d|\\s", text)
for codec in ("utf-7", "utf-8", "utf-16", "latin-1", "cp1252", "unicode_escape"):
    text.encode(codec, "replace").decode(codec)
data = pickle.dumps(json.loads(json.dumps([text[::9], *(1.7**n for n in range(-999, 999))])))
for packer in (zlib, bz2, lzma, compression.zstd):
    assert packer.decompress(packer.compress(data)) == data
zlib.crc32(data), [hashlib.new(name, data) for name in ("md5", "sha1", "sha512", "sha3_256")]
for function in (math.sin, math.exp, math.log, math.gamma, math.erf, cmath.acos):
    [function(n / 7) for n in range(1, 999)]
decimal.Decimal(2).sqrt().ln(), datetime.datetime.now().strftime("%c"), struct.pack("e", 1.5)
xml.fromstring("<a b='c'>d</a>"), sqlite3.connect(":memory:").execute("select 1.5").fetchall()
"""


@pytest.fixture(scope="module")
def stock():
    node.install()
    return recording.STOCK.read_bytes()


def test_the_parts_hold_the_stock_module_and_the_first_has_no_table_or_owner(stock):
    module, tables = Module(stock), recording.load("play").tables
    everything = recording.Recording(set(range(len(module.bodies))), tables)
    parts = split(stock, everything, ())
    assert b"".join(parts[part][start:end] for part, start, end in parts.stock) == stock

    first = Module(parts.first)
    bodies = [body.replace(IDLE_CATCH, b"", 1) for body in first.bodies]
    stubs = {index for index, body in enumerate(module.bodies) if bodies[index] != body}
    assert stubs == set().union(*recording.owners(module))
    main_loop = module.exports["_PyEval_EvalFrameDefault"][1] - module.imported[Kind.FUNCTION]
    assert IDLE_CATCH in first.bodies[main_loop]
    for address, data, _ in first.segments:
        for table in tables:
            assert not any(data[max(table.start - address, 0) : max(table.stop - address, 0)])


def test_only_their_owners_have_an_instruction_that_reads_from_the_tables(stock):
    module, tables = Module(stock), recording.load("play").tables
    readers = {
        index
        for index, body in enumerate(module.bodies)
        for found in reads(body)
        if len(found["offset"] or b"") > 2
        and any(Reader(found["offset"]).number() in table for table in tables)
    }
    assert readers <= set().union(*recording.owners(module))
    exported = [
        module.globals[index - module.imported[Kind.GLOBAL]][1]
        for kind, index in module.exports.values()
        if kind == Kind.GLOBAL
    ]
    assert [address for address in exported if any(address in table for table in tables)] == []


def test_nothing_else_in_python_reads_the_tables(stock, tmp_path):
    watched, held = Watched(stock), recording.load("play").tables
    (script := tmp_path / "script.py").write_text(EVERYTHING_ELSE)
    notes = tables.notes_of(watched, script)
    assert watched.ran(notes).isdisjoint(set().union(*recording.owners(Module(stock))))
    assert tables.read_early(watched, notes, held) == []

    # The check can fail: it would have caught a CRC table, had that been held back.
    crc = bytes.fromhex("96300777 2c610eee")
    found = [s.address + s.data.index(crc) for s in Module(stock).segments if crc in s.data]
    assert tables.read_early(watched, notes, [range(address, address + 1024) for address in found])


def test_a_recording_of_another_pyodide_fails_the_build(stock, monkeypatch, tmp_path):
    (other := tmp_path / "recording.json").write_text(json.dumps({"pyodide": "another"}))
    monkeypatch.setattr(recording, "FILE", other)
    with pytest.raises(BuildError, match="make recording"):
        recording.load("play")


def test_only_exports_that_a_script_uses_are_kept():
    lists = ";".join(f'_{name}=Module["_{name}"]=wasmExports["{name}"]' for name in "abc")
    script = f"_a();var _a,_b,_c;function assignWasmExports(wasmExports){{{lists}}}"
    trimmed, kept = trim(script, ["Module._c"])
    assert {"a", "b", "c"} & kept == {"a", "c"}
    assert "_b" not in trimmed
    with pytest.raises(BuildError):
        trim(script.replace("assignWasmExports", "other"), [])


def test_the_script_is_put_in_brackets_only_while_it_is_one_function():
    assert eager("async function f(){a()}export default f;\n") == (
        "export default (async function f(){a()});"
    )
    with pytest.raises(BuildError):
        eager("let a;async function f(){a()}export default f;")
