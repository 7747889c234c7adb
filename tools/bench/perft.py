"""The move generator beside two plain bitboard searches, on the same counts."""

from collections.abc import Callable, Iterator

from game.blockfall.coach.perft import perft
from tools.bench import Row, cpu_ms
from tools.bench._rivals import flood_perft, plain_perft


def _row(queue: str, rival: Callable[[str], int], name: str) -> Row:
    counts = set()
    ours = cpu_ms(lambda: counts.add(perft(queue)), repeat=2)
    theirs = cpu_ms(lambda: counts.add(rival(queue)), repeat=1)
    if len(counts) != 1:
        raise RuntimeError(f"the searches disagree on {queue}: {counts}")
    return Row(f"Perft {queue}", ours / 1000, theirs / 1000, "s", "2x", name)


def measure() -> Iterator[Row]:
    yield _row("IOLJS", flood_perft, "plain bitboard flood")
    yield _row("IOLJ", plain_perft, "bitboard, a position at a time")  # Too slow for five pieces.
