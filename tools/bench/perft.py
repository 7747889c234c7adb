"""The move generator beside a plain bitboard search, on the same count."""

from collections.abc import Iterator

from game.blockfall.coach.perft import perft
from tools.bench import Row, cpu_ms
from tools.bench._rivals import plain_perft

QUEUE = "IOLJS"


def measure() -> Iterator[Row]:
    counts = set()
    ours = cpu_ms(lambda: counts.add(perft(QUEUE)), repeat=1)
    plain = cpu_ms(lambda: counts.add(plain_perft(QUEUE)), repeat=1)
    if len(counts) != 1:
        raise RuntimeError(f"the two searches disagree: {counts}")
    yield Row(f"Perft {QUEUE}", ours / 1000, plain / 1000, "s", "2x", "plain bitboard search")
