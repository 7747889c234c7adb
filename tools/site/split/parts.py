"""Make the two parts. No index moves, so no instruction need be read.

The first part is the stock module with a stub in place of each function that was not recorded,
and without the held-back tables. A stub calls its function through a slot in a new table. If that
slot is empty it first calls slot 0, where assets/loader/rest.js has put a function that loads the
rest at once.

The rest is the stock code, all of it, which imports the first part's memory, tables, tags and
changing globals. Instantiating it fills the slots and writes the held-back data.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tools.site import BuildError
from tools.site.split.binary import (
    END,
    Kind,
    Module,
    Reader,
    Section,
    assemble,
    constant,
    number,
    sized,
    vector,
)
from tools.site.split.recording import Recording, owners
from tools.site.split.steady import steady

MOST_BYTES = 8 * 1024 * 1024
"""Chromium compiles nothing larger while the page waits, as it must when a stub is called."""


class Parts(NamedTuple):
    first: bytes
    rest: bytes
    stock: list[list[int]]
    """The stock module as slices, each a part (0 or 1), a start and an end."""


class Shared(NamedTuple):
    """Something that the first part defines and the rest imports."""

    kind: Kind
    place: int
    type: bytes
    label: str = ""

    @property
    def name(self) -> bytes:
        return sized(f"split.{self.label or f'{self.kind.name}{self.place}'}".encode())


def split(stock: bytes, recording: Recording, exports: Collection[str]) -> Parts:
    """`exports` are the names that the first part keeps."""
    module = Module(stock)
    kept = recording.functions.difference(*owners(module))
    held = [index for index in range(len(module.bodies)) if index not in kept]
    slots = b"\x70\x00" + number(len(held) + 1)  # A table of functions, with no upper limit.
    shared = list(_shared(module, slots))
    pieces = list(_cut_data(module, recording.tables))
    first = _first(module, held, slots, shared, exports, pieces)

    # Stock sections that neither part has as they were. They make the stock module whole again.
    code_at = stock.index(module.sections[Section.CODE])
    code_end = code_at + len(module.sections[Section.CODE])
    data_at = stock.index(module.segments[0].encoded, code_end)
    spare = stock[:code_at] + stock[code_end:data_at]
    rest = _rest(module, held, shared, pieces, spare)
    if len(rest) > MOST_BYTES:
        raise BuildError("The held-back part of Pyodide is too large to be loaded on demand.")
    chunks = [stock[:code_at], stock[code_at:code_end], stock[code_end:data_at]]
    chunks += [chunk for piece in pieces for chunk in piece.chunks]
    return Parts(first, rest, _slices(chunks, (first, rest)))


def _shared(module: Module, slots: bytes) -> Iterator[Shared]:
    """The table of slots is the last."""
    for index, (type_, _) in enumerate(module.globals):
        if type_.endswith(b"\x01"):  # The linker puts those that can change first.
            yield Shared(Kind.GLOBAL, module.imported[Kind.GLOBAL] + index, type_)
    yield Shared(Kind.MEMORY, 0, module.sections[Section.MEMORY][1:])
    tags, tables = Reader(module.sections[Section.TAG]), Reader(module.sections[Section.TABLE])
    for index in tags.count():
        yield Shared(Kind.TAG, index, tags.take(2))
    for index in tables.count():
        yield Shared(Kind.TABLE, index, tables.take(2) + number(tables.number()))
    yield Shared(Kind.TABLE, index + 1, slots, "slots")


class Piece(NamedTuple):
    """One stock data segment: as each part has it, if it does, and in chunks that they hold."""

    first: bytes
    rest: bytes
    chunks: list[bytes]


def _cut_data(module: Module, tables: list[range]) -> Iterator[Piece]:
    for address, data, encoded in module.segments:
        end = address + len(data)
        table = next((t for t in tables if t.start < end and address < t.stop), None)
        if table is None:
            yield Piece(encoded, b"", [encoded])
        elif table.start <= address and end <= table.stop:
            yield Piece(b"", encoded, [encoded])
        else:
            start, stop = max(address, table.start), min(end, table.stop)
            before = encoded[: len(encoded) - (end - start)]
            inside, after = data[start - address : stop - address], data[stop - address :]
            moved = b"\0" + constant(start) + END + sized(inside)
            yield Piece(before + bytes(len(inside)) + after, moved, [before, inside, after])


def _first(
    module: Module,
    held: list[int],
    slots: bytes,
    shared: list[Shared],
    exports: Collection[str],
    pieces: list[Piece],
) -> bytes:
    table = number(shared[-1].place)
    # A new last function: given a slot, it sees that the slot is filled, and gives it back.
    no_arguments = len(module.parameters)
    fill = b"\0\x20\0\x25" + table + b"\xd1"  # No locals; local.get 0, table.get, ref.is_null
    fill += b"\x04\x40" + constant(0) + b"\x11" + number(no_arguments) + table + END  # if: call 0
    fill += b"\x20\0" + END
    call_fill = b"\x10" + number(module.imported[Kind.FUNCTION] + len(module.bodies))

    bodies = [*map(steady, module.bodies), fill]
    for slot, index in enumerate(held, 1):
        type_ = module.types[index]
        arguments = b"".join(b"\x20" + number(n) for n in range(module.parameters[type_]))
        call = b"\x11" + number(type_) + table  # call_indirect
        bodies[index] = b"\0" + arguments + constant(slot) + call_fill + call + END

    listed = [
        (sized(name.encode()), kind, index)
        for name, (kind, index) in module.exports.items()
        if name in exports
    ]
    listed += [(item.name, item.kind, item.place) for item in shared]
    changed = {
        Section.TYPE: module.extended(Section.TYPE, b"\x60\0\0", b"\x60\x01\x7f\x01\x7f"),
        Section.FUNCTION: module.extended(Section.FUNCTION, number(no_arguments + 1)),
        Section.TABLE: module.extended(Section.TABLE, slots),
        Section.EXPORT: vector(name + bytes([kind]) + number(i) for name, kind, i in listed),
        Section.CODE: vector(map(sized, bodies)),
    }
    return assemble(module.sections | changed | _data(piece.first for piece in pieces))


def _rest(
    module: Module, held: list[int], shared: list[Shared], pieces: list[Piece], spare: bytes
) -> bytes:
    imports = (sized(b"first") + item.name + bytes([item.kind]) + item.type for item in shared)
    constants = module.globals[sum(item.kind == Kind.GLOBAL for item in shared) :]
    functions = vector(number(module.imported[Kind.FUNCTION] + index) for index in held)
    fill_slots = b"\x02" + number(shared[-1].place) + constant(1) + END + b"\0" + functions
    same = {part: module.sections[part] for part in (Section.TYPE, Section.FUNCTION, Section.CODE)}
    changed = {
        Section.CUSTOM: sized(b"stock") + spare,
        Section.IMPORT: module.extended(Section.IMPORT, *imports),
        Section.GLOBAL: vector(type_ + constant(value) + END for type_, value in constants),
        Section.ELEMENT: vector([fill_slots]),
    }
    return assemble(same | changed | _data(piece.rest for piece in pieces))


def _data(segments: Iterator[bytes]) -> dict[Section, bytes]:
    """The count comes before the code, so a file that is cut short there does not compile."""
    listed = list(filter(None, segments))
    return {Section.DATA_COUNT: number(len(listed)), Section.DATA: vector(listed)}


def _slices(chunks: list[bytes], parts: tuple[bytes, bytes]) -> list[list[int]]:
    slices: list[list[int]] = []
    for chunk in filter(None, chunks):
        if slices and parts[slices[-1][0]].startswith(chunk, slices[-1][2]):
            slices[-1][2] += len(chunk)
        else:
            part = 0 if chunk in parts[0] else 1
            start = parts[part].index(chunk)
            slices.append([part, start, start + len(chunk)])
    return slices
