"""Small helpers for files that are named after their contents."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path


def digest(parts: Iterable[bytes]) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:12]


def integrity(data: bytes) -> str:
    """A hash as Content-Security-Policy and `fetch` spell it."""
    return "sha256-" + b64encode(sha256(data).digest()).decode()


def as_wasm(data: bytes) -> bytes:
    """Data as a WebAssembly file with one custom section, after a header of 19 bytes.

    Cloudflare and others compress `application/wasm` by default, but no other type of raw bytes.
    """
    section = b"\x04data" + data
    size = bytes(len(section) >> 7 * i & 0x7F | (0x80 if i < 4 else 0) for i in range(5))
    return b"\0asm\x01\0\0\0" + b"\0" + size + section


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def tree(folder: Path) -> dict[str, bytes]:
    """Every file under a folder, by its relative address, in order."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }


def write_tree(folder: Path, files: dict[str, bytes]) -> None:
    for address, data in files.items():
        (folder / address).parent.mkdir(parents=True, exist_ok=True)
        (folder / address).write_bytes(data)
