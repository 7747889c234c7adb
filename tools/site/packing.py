"""Split our code, and what it imports, into packs. This runs inside Pyodide, under Node."""

from hashlib import sha256
from pathlib import Path

from tools.site import ROOT
from tools.site.bytecode import Compiler, pack
from tools.site.graph import reach, split

NOT_SHIPPED = [ROOT / "game" / "cli", ROOT / "game" / "envs"]


def write_packs(work: Path, out: Path, first: list[str]) -> None:
    """Write game.wasm, with all that the modules in `first` need, and packs of everything else."""
    compiler = Compiler(work)
    library = set((work / "python_stdlib.txt").read_text().split())
    ours = [
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for path in (ROOT / "game").rglob("*.py")
        if not any(map(path.is_relative_to, NOT_SHIPPED))
    ]

    def edges(name: str) -> set[str]:
        return set(compiler.edges(name)) - library

    graph = {name: edges(name) for name in reach(ours, edges)}
    boot = reach(set(first) & graph.keys(), edges)
    homes: dict[str, str] = {}
    for group in split(graph, boot):
        data = pack(modules=compiler.contents(group))
        name = f"pack.{_hash(data)}.wasm"
        (out / name).write_bytes(data)
        homes |= dict.fromkeys(group, f"app/{name}")
    needs = {
        name: sorted({homes[other] for other in reach([name], graph.__getitem__) - boot})
        for name in sorted(homes)
    }
    build = _hash(pack(modules=compiler.contents(graph)))
    (out / "game.wasm").write_bytes(pack(modules=compiler.contents(boot), needs=needs, build=build))


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]
